"""What loop cards, dominoes and the hunt share: a chain of pieces. It is not an activity."""
