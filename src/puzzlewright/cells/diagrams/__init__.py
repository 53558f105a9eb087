"""Diagrams. Each module in `kinds/` is named as it is typed, and has a `read` for its values."""
