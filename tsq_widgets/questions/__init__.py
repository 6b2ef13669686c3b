"""The one Question: how it is made, read from typed text, named and marked."""
