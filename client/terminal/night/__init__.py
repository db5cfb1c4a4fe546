"""A card night: taking part in one, opening one, and looking back at them."""
