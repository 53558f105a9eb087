"""The activities, a folder each, and the contract that they meet."""
