"""The game: pure functions on frozen values. No I/O, no async, no Discord, no SQL."""
