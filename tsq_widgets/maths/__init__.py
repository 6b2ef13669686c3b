"""Reads an answer, values it exactly, judges it, and solves for a target. It knows nothing of games."""
