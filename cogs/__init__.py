"""Slash commands, buttons and modals: each turns an interaction into one service call."""
