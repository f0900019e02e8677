"""Reads the JSON beside a picture: what Aseprite, LibreSprite and TexturePacker export, or a backdrop's."""
