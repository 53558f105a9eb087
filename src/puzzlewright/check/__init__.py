"""Rows -> a checked list: marks, clashes, decoys and picking."""
