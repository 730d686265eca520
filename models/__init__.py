"""Storage: the tables, the pieces of state that they hold, and transactions over them."""
