"""FADAD's slash commands."""
