"""Making the bots' weights again, and timing their search."""
