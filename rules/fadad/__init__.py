"""FADAD's supernormal powers. The core rules never import these."""
