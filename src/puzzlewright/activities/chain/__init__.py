"""A chain of pieces, and the rows that would fork one. It is not an activity."""
