"""Typed text -> one tree -> its value, its likeness to other texts, and how it is set."""
