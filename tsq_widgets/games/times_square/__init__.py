"""The rules of Times Square, in which players make a Zombie's Strength from four dice."""
