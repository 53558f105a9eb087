"""A proved puzzle -> pages. The only part of the project that knows Typst."""
