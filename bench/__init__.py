"""Measurements, run with `uv run python -m bench`. None of them is a test."""
