"""Tables: their GMs, channels, rules and exports."""
