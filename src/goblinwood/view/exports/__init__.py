"""Reads the JSON that Aseprite, LibreSprite and TexturePacker write beside a sprite sheet's picture."""
