### "Was this fair?": its shield, and its page.

# The shield's spoken name. $deals is how many this device has checked, or 0 if any is still to do.
fair-shield =
    { $deals ->
        [0] Was match { $match } fair?
        [one] Deal verified. Was match { $match } fair?
       *[other] { $deals } deals verified. Was match { $match } fair?
    }
fair-shield-board = Is this board fair?
