"""Whole evenings, played as a new table would play them. Dice that are not loaded fall blank."""
