"""A table to play at in a browser, with no token and no network."""
