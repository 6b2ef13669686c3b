"""Read questions as teachers type them, and numbers as children answer them."""
