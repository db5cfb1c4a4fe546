"""What host and clients agree on: the invite, Noise, frames and messages."""
