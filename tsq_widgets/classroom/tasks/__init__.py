"""The tasks that a teacher sets, and the links and codes that carry them."""
