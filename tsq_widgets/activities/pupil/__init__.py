"""Holds what a pupil does outside the games and the lessons."""
