"""What is drawn over the level: hearts, bars and the level's name."""
