"""A proved puzzle -> a Word file that a teacher can edit."""
