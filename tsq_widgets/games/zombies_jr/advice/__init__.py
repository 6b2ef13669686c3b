"""Chooses good moves, for bots and for a pupil who asks for help."""
