"""What an activity's `word.py` lays its pages out with. It is not an activity."""
