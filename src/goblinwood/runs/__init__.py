"""Attempts at a level: recording, replaying, tracing and picturing them."""
