"""The pages that look back: past matches, records, the Daily's board, and their fairness."""
