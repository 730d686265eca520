"""Each member's own NPCs and encounters, kept for every table of a server, and the stock foes."""
