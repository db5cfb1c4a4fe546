### The reason for a move: the move, and a clause for each of one to three facts.
###
### In a clause "it" is that move, and $other is the move that was played in its place.
### $first is true for the first clause. One that can follow another begins with the word that links
### them: its own "so" or "but", or else why-and.

why-sentence = { $move }: { $reason }.
why-clauses = { $before }, { $clause }
why-and =
    { $first ->
        [true] { "" }
       *[false] and{ " " }
    }
# $rest is the cards, or the number that is bid.
why-move =
    { $verb ->
        [play] Play { CARDS($rest) }
        [give] Give { CARDS($rest) }
        [bid] Bid { $rest }
        [nil] Nil
        [blind] Blind nil
        [look] Look
       *[pass] Pass
    }
why-only-move = { why-and }you have no other move
why-no-idea = { why-and }this is a matter of judgement, with no simple rule behind it

## Pieces of clauses

why-suit-card =
    { $suit ->
        [C] club
        [D] diamond
        [H] heart
       *[S] spade
    }
# $tied is true for a card that is not the very highest or lowest, but does just what that does.
why-your-highest =
    { $tied ->
        [true] a { why-suit-card } worth the same as your highest
       *[false] your highest { why-suit-card }
    }
why-your-lowest =
    { $tied ->
        [true] a { why-suit-card } worth the same as your lowest
       *[false] your lowest { why-suit-card }
    }
why-short-suit =
    { $item ->
        [C] short clubs
        [D] short diamonds
       *[H] short hearts
    }
why-many-spades =
    { $spades ->
        [0] { "" }
       *[other] { SPELL($spades) } spades
    }
# What a hand's tricks come from. There may be nothing to name.
why-sources = { LIST(CARDS($honours), why-many-spades, LIST($short, each: "why-short-suit")) }
why-tricks = { NUMBER($tricks, minimumFractionDigits: 1) }
why-opponents-need =
    { $alone ->
        [true] an opponent still needs
       *[false] the opponents still need
    }
# The cards of one rank in President. The $item is that rank.
why-rank =
    { $item ->
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [T] tens
        [J] jacks
        [Q] queens
        [K] kings
        [A] aces
        [2] twos
       *[joker] jokers
    }
why-of-rank = { LIST($rank, each: "why-rank") }
why-any-rank = { LIST($ranks, each: "why-rank", type: "disjunction") }

## Spades. A card is "out" if another seat holds it. $best is the card that is winning the trick.

why-spades-only_move = { why-only-move }
why-spades-no_idea = { why-no-idea }

## Spades: bids

why-spades-worth =
    { SAME(why-sources, "") ->
        [true] { why-and }expect about { why-tricks } tricks
       *[false] { why-and }expect about { why-tricks } tricks from { why-sources }
    }
why-spades-bids_spades = { why-and }bids here count your spades, of which you hold { $spades }
why-spades-least_bid = but the least that you may bid in tricks is { $tricks }
why-spades-least_contract = but a contract here is at least { $tricks } anyway
why-spades-ten_for_200 = but a contract of ten scores 200
why-spades-nil_leaves_tricks = { why-and }a nil at the table should leave you more
why-spades-bids_are_low = { why-and }the bids so far come to only { $tricks }
why-spades-bids_are_high = but the bids so far already come to { $tricks }
why-spades-set_costs = but one more would cost { $points } if you fell short
why-spades-near_penalty =
    { $bags ->
        [one] { why-and }one more bag would cost you { $points }
       *[other] { why-and }{ SPELL($bags) } more bags would cost you { $points }
    }
why-spades-bid_wins_match = { why-and }this wins the match if everyone takes what they bid
why-spades-last_hand = { why-and }this is the last hand, so it is worth a stretch
why-spades-rounds_up = so { $tricks } is only a small stretch
why-spades-behind = { why-and }you are { NUMBER($points, useGrouping: 0) } behind
why-spades-ahead = but you are { NUMBER($points, useGrouping: 0) } ahead and can afford to play safe
why-spades-nil_scores = so gamble for the { $points } that this can score
why-spades-blind_gamble = { why-and }a blind nil is a gamble that costs { $points } if it fails
why-spades-weak_spades =
    { COUNT($cards) ->
        [0] { why-and }you have no spades, so you can never be forced to trump
        [one] { why-and }your only spade is { CARDS($cards) }
       *[other] { why-and }your only spades are { CARDS($cards) }
    }
why-spades-can_duck = { why-and }apart from spades, each suit that you hold has a low card
why-spades-may_pass =
    { $cards ->
        [one] { why-and }you get to pass one card to your partner
       *[other] { why-and }you get to pass { SPELL($cards) } cards to your partner
    }
why-spades-partner_bid = { why-and }your partner's bid of { $tricks } suggests good cover
why-spades-nil_danger = { why-and }{ CARDS($card) } makes a nil risky
why-spades-nil_long_spades = { why-and }{ SPELL($spades) } spades make a nil risky
why-spades-no_cover = so nobody would cover yours
why-spades-overbid = so { $other } looks too many
why-spades-underbid = so { $other } looks too few

## Spades: passing cards

why-spades-gives_high = so be rid of { CARDS($cards) }, which could win a trick
why-spades-gives_low = so give { CARDS($cards) } to duck with
why-spades-gives_suit = { why-and }this leaves you no { cards-suit } to follow with

## Spades: what the side is playing for. $alone is true where there are no partners.

why-spades-needs =
    { $alone ->
        [true]
            { $tricks ->
                [one] { why-and }you need one more trick
               *[other] { why-and }you need { SPELL($tricks) } more tricks
            }
       *[false]
            { $tricks ->
                [one] { why-and }your side needs one more trick
               *[other] { why-and }your side needs { SPELL($tricks) } more tricks
            }
    }
why-spades-can_set =
    { SAME($tricks, $left) ->
        [true] { why-and }{ why-opponents-need } every trick
       *[false] { why-and }{ why-opponents-need } { SPELL($tricks) } of the last { SPELL($left) } tricks
    }
why-spades-every_trick_scores = { why-and }every trick scores in this hand
why-spades-bags_are_free = { why-and }extra tricks carry no penalty here
why-spades-only_bags = { why-and }your contract is made and more tricks are bags
why-spades-nil_failed = { why-and }your nil is lost and your tricks are only bags
why-spades-contract_assured = { why-and }{ CARDS($cards) } will make your contract and more tricks are bags
why-spades-spare_tricks =
    { $tricks ->
        [one] { why-and }the bids leave one trick over as a bag
       *[other] { why-and }the bids leave { SPELL($tricks) } tricks over as bags
    }

## Spades: nils

why-spades-own_nil = { why-and }you bid nil
why-spades-partner_nil = { why-and }your partner bid nil
why-spades-partner_nil_winning = { why-and }your partner bid nil and is winning with { CARDS($best) }
why-spades-partner_nil_to_play = { why-and }your partner bid nil and has yet to play
why-spades-partner_nil_safe = { why-and }your partner's nil is safe in this trick
why-spades-partner_nil_failed = { why-and }your partner's tricks do not count after a failed nil
why-spades-partner_discards = { why-and }your partner bid nil and has no { cards-suit } to win with
why-spades-covers = so cover it
why-spades-makes_room = so give them room to play under you
why-spades-leads_high = so lead a high { why-suit-card } for them to play under
why-spades-keeps_cover = so keep { CARDS($card) } as cover
why-spades-rival_nil_winning = { why-and }an opponent who bid nil is winning with { CARDS($best) }
why-spades-rival_nil_to_play = { why-and }an opponent who bid nil has yet to play
why-spades-leaves_trick = so leave them the trick
why-spades-keeps_trick_low = so keep the trick low
why-spades-attacks_nil = { why-and }an opponent who bid nil may have to go over a low { why-suit-card }
why-spades-keeps_low = { why-and }this keeps { CARDS($card) } to attack the opponent's nil

## Spades: any card

why-spades-all_equal = { why-and }your { cards-suit } are all worth the same now, so any will do
why-spades-wins_match = { why-and }you can then make sure of the match, however the cards lie

## Spades: losing the trick

why-spades-stays_under = so lose this trick to { CARDS($best) }
why-spades-highest_loser =
    { $tied ->
        [true] so shed a card worth the same as your highest under { CARDS($best) }
       *[false] so shed your highest card under { CARDS($best) }
    }
why-spades-discards_highest = so throw away { why-your-highest }
why-spades-keeps_exit = so keep { CARDS($card) } to duck with later
why-spades-cannot_beat = { why-and }you cannot beat { CARDS($best) }
why-spades-partner_winning = { why-and }your partner is already winning with { CARDS($best) }
why-spades-plays_lowest = so play { why-your-lowest }
why-spades-discards_lowest = so throw away { why-your-lowest }
why-spades-keeps = so keep { CARDS($card) }
why-spades-saves_trumps = so save your spades
why-spades-could_be_beaten =
    { $higher ->
        [one] { why-and }{ CARDS($card) } could be beaten, with one higher card out
       *[other] { why-and }{ CARDS($card) } could be beaten, with { SPELL($higher) } higher cards out
    }
why-spades-waits = so play low and wait
why-spades-partner_plays_last = { why-and }your partner plays last and may take this trick
why-spades-wins_later = { why-and }{ CARDS($card) } will win a trick whenever you play it, so it can wait
why-spades-rival_may_trump = { why-and }an opponent is out of { cards-suit } and may trump

## Spades: beating the trick so far

why-spades-must_win = { why-and }you must take this trick
why-spades-spends_highest = so be rid of { why-your-highest }
why-spades-cannot_duck = { why-and }every card that you may play beats { CARDS($best) }
why-spades-hopes_to_lose = so play low and hope to be beaten
why-spades-trumps = { why-and }with no { cards-suit } you can trump
why-spades-trumps_high = { why-and }with no { cards-suit } you can trump too high to be beaten
why-spades-trumps_anyway = so trump it
why-spades-cheapest_winner = { why-and }it is just enough to take the trick
why-spades-cheapest_over = { why-and }this is enough to beat { CARDS($best) }
why-spades-takes_trick = { why-and }it takes the trick
why-spades-goes_over = { why-and }it beats { CARDS($best) } for now
why-spades-top_of_suit = { why-and }no higher { why-suit-card } is out
why-spades-plays_high =
    { $higher ->
        [one] { why-and }only one higher { why-suit-card } is out, so it may win or force out a high card
       *[other] { why-and }only { SPELL($higher) } higher { cards-suit } are out, so it may win or force out a high card
    }
why-spades-partner_exposed = { why-and }your partner's { CARDS($best) } could still be beaten

## Spades: leading

why-spades-low_lead =
    { $lower ->
        [0] so lead a { why-suit-card } that is lower than all those still out
        [one] so lead low, with only one lower { why-suit-card } out
       *[other] so lead low, with only { SPELL($lower) } lower { cards-suit } out
    }
why-spades-leads_low = { why-and }a low lead keeps { CARDS($card) } for a later { why-suit-card } trick
why-spades-last_of_suit = { why-and }this gets rid of your last { why-suit-card }
why-spades-shortens =
    { $left ->
        [0] { why-and }this is your last { why-suit-card }, so you may then trump { cards-suit }
       *[other] { why-and }this leaves you one { why-suit-card }, so you may soon trump { cards-suit }
    }
why-spades-keeps_lead = so it should keep the lead
why-spades-partner_may_trump = { why-and }your partner is out of { cards-suit } and may trump it
why-spades-forces_out = { why-and }force out the one higher { why-suit-card }, and your { CARDS($card) } becomes the highest
why-spades-draws_spades =
    { $held ->
        [one] { why-and }you hold one spade and the others { SPELL($out) } in all, so draw theirs
       *[other] { why-and }you hold { SPELL($held) } spades and the others { SPELL($out) } in all, so draw theirs
    }
why-spades-draws_a_trump = { why-and }an opponent is out of { cards-suit }, so it may cost them a spade
why-spades-risks_nothing = { why-and }you have no top { why-suit-card } to lose, so it is a safe lead

## Spades: against the card that was played

why-spades-other_loses = but { CARDS($other) } loses to { CARDS($best) }
why-spades-other_overtakes = but { CARDS($other) } goes over { CARDS($best) }
why-spades-other_no_cover = but { CARDS($other) } does not cover it
why-spades-other_rescues = but { CARDS($other) } rescues them
why-spades-other_is_safer = so shed this card and keep { CARDS($other) } to duck with
why-spades-other_is_weaker = { why-and }{ CARDS($other) } is easier to beat
why-spades-other_leaves_less_room = { why-and }{ CARDS($other) } is harder to play under
why-spades-other_unguards = { why-and }{ CARDS($other) } was needed to guard { CARDS($card) }
why-spades-other_leads_away = { why-and }{ CARDS($card) } is second best in its suit, and likelier to win if others lead it
why-spades-other_spends_trump = { why-and }{ CARDS($other) } is better kept for trumping
why-spades-likelier_to_lose = { why-and }this looks likelier to lose than { CARDS($other) }
why-spades-avoids_suit = so do not lead { CARDS($other) }
why-spades-wins_either_way = { why-and }a lower card takes the trick just as well
why-spades-loses_either_way = { why-and }neither card takes this trick

## President. No clause begins with a card, since "Pass: 5♣ would…" reads as advice to pass it.
## Cards are "stronger" or "weaker", by the order in force. In a revolution "higher" would mislead.

why-president-only_move = { why-only-move }
why-president-no_idea = { why-no-idea }

## President: certainties

why-president-cannot_beat = { why-and }nothing in your hand beats { CARDS($top) }
why-president-goes_out = { why-and }it empties your hand
why-president-sweeps = { why-and }it sweeps the pile
why-president-makes_four = { why-and }four of a rank together sweep the pile
why-president-unbeatable = { why-and }nobody can beat it
why-president-last_in_pile = { why-and }everyone else has passed or gone out
why-president-runs_out =
    { COUNT($plays) ->
        [1] so you can lead { CARDS(ITEM($plays, 0)) } and go out
        [2] so you can lead { CARDS(ITEM($plays, 0)) } and go out on { CARDS(ITEM($plays, 1)) }
        [3] so you can lead { CARDS(ITEM($plays, 0)) }, then { CARDS(ITEM($plays, 1)) } and go out on { CARDS(ITEM($plays, 2)) }
       *[other] so you can play out your whole hand, with { CARDS(ITEM($plays, -1)) } last
    }
why-president-leads_next = so you lead next and can get rid of { CARDS($cards) }
why-president-keeps_lead = so the next lead is yours
why-president-wins_match = { why-and }you can then make sure of winning or sharing the match
why-president-wins_place = { why-and }you can then make sure of the better of the last two places

## President: plays

why-president-barred_finish = { why-and }going out on { why-of-rank } puts you last
why-president-use_now = so use them before your last play
why-president-revolution =
    { $weaker ->
        [0] { why-and }flipping the ranking makes { SPELL($stronger) } of your cards stronger
       *[other] { why-and }flipping the ranking makes { SPELL($stronger) } of your cards stronger and only { SPELL($weaker) } weaker
    }
why-president-avoids_revolution = { why-and }laying { CARDS($cards) } would flip the ranking and weaken { SPELL($weaker) } of your cards
why-president-nearly_out =
    { $cards ->
        [one] { why-and }a player is down to one card
       *[other] { why-and }a player is down to { SPELL($cards) } cards
    }
why-president-too_many_for = so lead a set that is too big for them
why-president-blocks = so play strongly to make it hard for them to go out
why-president-tries_for_lead = { why-and }your stronger play has the better chance of taking the pile
why-president-one_play_left = { why-and }then { CARDS($cards) } would take you out
why-president-few_answers = { why-and }only { why-any-rank } can go on it, so it may win the lead
why-president-uses_up_rank = { why-and }it clears a rank from your hand, leaving { SPELL($ranks) }
why-president-shuts_out = { why-and }a weaker play like { CARDS($cards) } might let the others shed weak cards cheaply
why-president-splits_strong = { why-and }splitting your { why-of-rank } gives you more than one try at taking a pile
why-president-joker_fills = { why-and }a joker lets your { why-of-rank } answer this pile
why-president-weakest_rank = { why-and }it is your weakest rank
why-president-hard_to_shed = { why-and }a lead is your best chance to get rid of it
why-president-weakest_of_size =
    { $size ->
        [1] { why-and }it is your weakest lone card
        [2] { why-and }it is your weakest pair
       *[other] { why-and }it is your weakest set of { SPELL($size) }
    }
why-president-sets_are_harder = { why-and }a set is harder to answer than fewer cards
why-president-keeps_set = { why-and }your { why-of-rank } stay together
why-president-wins_back = { why-and }your { CARDS($cards) } may win the lead back
why-president-saves_for_last = { why-and }it is your weakest rank but for { CARDS($cards) }, which can wait to be your last play
why-president-skips = { why-and }matching the rank skips a player
why-president-cheapest_answer = { why-and }it is your cheapest answer
why-president-breaks_nothing = { why-and }it breaks up no set
why-president-cheapest_whole = { why-and }anything cheaper would break up a set, like your { why-of-rank }

## President: passes

why-president-answers_strand = { why-and }any answer leaves you going out on cards that put you last
why-president-lead_comes_round = { why-and }the last to play has gone out, so the lead is yours if everyone passes
why-president-dear_answer = { why-and }even your cheapest answer spends { CARDS($cards) }
why-president-too_early =
    { $ranks ->
        [one] { why-and }you may need that later, with one rank to shed
       *[other] { why-and }you may need that later, with { SPELL($ranks) } ranks to shed
    }
why-president-would_break = { why-and }your cheapest answer would break up your { why-of-rank }
why-president-saves = { why-and }you may get more from { CARDS($cards) } on a later pile
why-president-all_break =
    { COUNT($ranks) ->
        [1] { why-and }any answer would break up your { why-any-rank }
        [2] { why-and }any answer would break up your { why-any-rank }
        [3] { why-and }any answer would break up your { why-any-rank }
       *[other] { why-and }any answer would break up a set
    }
why-president-may_return = { why-and }you can wait, and come back in if somebody else plays
why-president-keeps_winner = { why-and }your { CARDS($cards) } may take a later pile, being hard to beat
why-president-unlikely_to_hold = { why-and }your { CARDS($cards) } would be unlikely to take this pile

## President: the exchange

why-president-gives_weakest = { why-and }you hold nothing weaker
why-president-gift_would_break = { why-and }giving { CARDS($cards) } would break up your { why-of-rank }
why-president-gift_leaves =
    { $ranks ->
        [one] { why-and }it leaves you one rank to get rid of, instead of { SPELL($before) }
       *[other] { why-and }it leaves you { SPELL($ranks) } ranks to get rid of, instead of { SPELL($before) }
    }

## President: against the move that was played

why-president-other_passes = { why-and }passing gives up a chance to shed it without breaking up a set
why-president-other_strands = { why-and }after { CARDS($other) }, the cards you go out on put you last
# It follows "a player is down to two cards".
why-president-other_feeds = { why-and }might go out on { CARDS($other) }
why-president-other_breaks = { why-and }parting with { CARDS($other) } breaks up your { why-of-rank }
why-president-other_beatable = but { CARDS($other) } may be beaten
why-president-weaker_first = { why-and }shed the weaker rank while you can, since { CARDS($other) } is easier to play later
why-president-sheds_more = { why-and }it gets rid of more cards than { CARDS($other) }
why-president-harder_to_beat = { why-and }it is harder to beat than { CARDS($other) }
why-president-other_gives_more = { why-and }giving { CARDS($other) } hands over more strength
why-president-other_leaves_more = { why-and }giving { CARDS($other) } leaves you more ranks to get rid of
