"""Decides which dice an answer uses, whether the Rules allow it, and whether it hits."""
