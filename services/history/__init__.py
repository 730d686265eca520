"""What happened: reports, who may see them, and taking them back."""
