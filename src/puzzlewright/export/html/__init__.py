"""A puzzle -> one HTML file that a pupil plays on screen."""
