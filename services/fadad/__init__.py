"""/magic, /mind and /psi."""
