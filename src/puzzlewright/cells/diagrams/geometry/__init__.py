"""What the diagrams of figures, angles and grids share."""
