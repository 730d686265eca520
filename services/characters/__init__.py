"""Characters, their sheets and their pools."""
