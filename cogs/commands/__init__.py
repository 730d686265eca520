"""The slash commands, a cog for each part of play."""
