"""What every screen is made of. Text is always a Rich `Text`, so nothing is read as markup."""
