"""Attacks, marks and rounds."""
