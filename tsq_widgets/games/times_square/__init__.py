"""Times Square: hit a Zombie's Strength with four dice."""
