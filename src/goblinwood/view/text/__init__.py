"""Fonts, and the panels and key caps that text goes on."""
