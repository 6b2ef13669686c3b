"""What a pupil has done, and plots of it."""
