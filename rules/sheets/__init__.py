"""Sheets: their shape, and how they are read from text and written back."""
