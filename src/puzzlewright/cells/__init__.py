"""Typed text -> a cell; whether two cells are the same or alike; how one is set."""
