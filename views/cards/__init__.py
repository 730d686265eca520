"""The card of a roll, an attack or any other event."""
