"""Errors, limits on settings, and the safe reading and writing of files."""
