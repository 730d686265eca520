"""/roll, and the odds and luck of rolls."""
