"""Blows, and what they leave behind."""
