"""A module for each diagram. `read(values, notation)` gives one, or raises `BadValues`."""
