"""A proved puzzle -> files."""
