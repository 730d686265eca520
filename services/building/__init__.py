"""Making a character by pressing, and the lists that a campaign offers for it."""
