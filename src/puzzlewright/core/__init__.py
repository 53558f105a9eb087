"""What every stage shares: problems, the random stream, settings, limits and rows."""
