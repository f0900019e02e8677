"""Tools that need no window: check, render, simulate and the bot."""
