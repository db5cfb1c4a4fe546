"""Questions about the past: matches, replays, reviews, the Daily and records."""
