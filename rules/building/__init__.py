"""What traits and powers cost, at creation and afterwards."""
