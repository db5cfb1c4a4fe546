"""What the client shows and offers at each point of a stay."""
