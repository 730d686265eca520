"""The character builder: one private message, which each press redraws."""
