"""The three scenarios of Zombies!!! Jr. Each class holds its own rules."""
