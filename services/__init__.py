"""One function for each thing a user does: load, check rights, call the rules, record."""
