### The variants that have names, by $key. Rules that somebody saved keep the $name that they typed.

preset-president =
    { $key ->
        [party_table] Party table
        [high_jokers] High jokers
        [wild_jokers] Wild jokers
        [skips_and_fours] Skips and fours
        [daifugo] Daifugo
        [open_passing] Open passing
       *[saved] { $name }
    }
preset-spades =
    { $key ->
        [joker_joker_ace] Joker-Joker-Ace
        [joker_joker_deuce] Joker-Joker-Deuce
        [cutthroat] Cutthroat
        [three_handed] Three-handed
        [mirror] Mirror
        [whiz] Whiz
        [suicide] Suicide
        [nil_with_a_pass] Nil with a pass
       *[saved] { $name }
    }

## A line about each

preset-party_table-help = Eight players, and two decks.
preset-high_jokers-help = One joker beats any pile.
preset-wild_jokers-help = A joker joins any set.
preset-skips_and_fours-help = Equals skip a player, and four of a rank clear.
preset-daifugo-help = Wild jokers, eights clear, and no finishing on twos.
preset-open_passing-help = Pass now, and still play on that pile.
preset-joker_joker_ace-help = Two jokers are the top trumps.
preset-joker_joker_deuce-help = The jokers and the 2♠ beat the ace.
preset-cutthroat-help = Four players, and no partners.
preset-three_handed-help = Three players, with 17 cards each.
preset-mirror-help = Your bid is your number of spades.
preset-whiz-help = Bid your number of spades, or nil.
preset-suicide-help = One of each pair must bid nil.
preset-nil_with_a_pass-help = A nil bidder swaps two cards.
