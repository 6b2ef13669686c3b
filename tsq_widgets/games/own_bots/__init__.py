"""Runs the bots that pupils write, and explains what goes wrong in them."""
