"""The `fudgebot` command: a file for each thing that a host does, and `command` to choose among them."""
