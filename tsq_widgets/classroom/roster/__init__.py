"""Reading a class list, and matching its names to pupils' work."""
