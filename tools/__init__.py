"""Programs that make and measure the game. The game never imports them."""
