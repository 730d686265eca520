"""The words that the rules share: names, sentences, and how gear and damage are spoken of."""
