"""A topic and a code -> a ready-made question list."""
