"""A module for each topic, with a function for each level. It chooses numbers, no more."""
