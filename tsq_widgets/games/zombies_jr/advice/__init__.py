"""Choosing a good move, for bots and for a pupil who asks for help."""
