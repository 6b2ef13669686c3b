"""Holds what every scenario shares: chance, moves, history, the clock and saves."""
