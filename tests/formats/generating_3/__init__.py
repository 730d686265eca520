"""What generate_format_3.py plays and checks. No test imports it."""
