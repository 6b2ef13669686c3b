"""Read an answer, value it exactly, judge it, and solve for a target. Knows nothing of games or widgets."""
