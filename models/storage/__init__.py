"""How what is stored is reached: connecting, loading, querying and saving."""
