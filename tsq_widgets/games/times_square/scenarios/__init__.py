"""The three games of Times Square. Each class holds its own rules."""
