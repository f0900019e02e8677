"""What is wrong with a map, found by reading it and by having the bot play it."""
