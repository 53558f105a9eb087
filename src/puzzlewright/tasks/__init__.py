"""A question -> what it asks. A module for each kind answers it, judges answers and works slips."""
