"""Paths for walkers and flyers: where a body can go, the search, and following the result."""
