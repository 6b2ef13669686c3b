"""Reads and values expressions with letters, tests their form, and explains why two of them differ."""
