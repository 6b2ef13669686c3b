"""Who a pupil is, and the one door by which they come in."""
