"""Typed maths, Unicode and LaTeX -> one tree, its exact value, and which trees are equivalent."""
