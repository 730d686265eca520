"""Results in, messages out. The only place that formats or escapes text."""
