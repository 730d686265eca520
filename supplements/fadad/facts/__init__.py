"""The kinds of fact that FADAD stores. `words` has their wording."""
