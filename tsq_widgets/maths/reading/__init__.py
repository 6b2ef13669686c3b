"""Reads typed text as steps of working, and keeps the place of each in the text."""
