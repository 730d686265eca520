"""Speaking to Discord: the gateway, replies, delivery, the live board and the sync of commands."""
