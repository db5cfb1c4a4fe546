"""What "Was this fair?" finds. Each finding is a line that starts with ✓, ✗, or ! for a doubt."""
