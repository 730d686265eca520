"""The wording of FADAD's facts, for cards and the log. Importing this package registers it."""

from supplements.fadad.words import magic, minds

__all__ = ["magic", "minds"]
