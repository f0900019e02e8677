"""The map's own picture: tile layers, the backdrop behind them, and the glow of lava."""
