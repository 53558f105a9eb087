"""A file or pasted text -> rows, with what is wrong in them."""
