"""A question -> what it asks for, and whether an answer gives it. One module for each kind."""
