### In Bid practice, why a suit is worth so many tricks. A suit has up to three of these.

worth-wins = { CARDS($cards) } always wins.
worth-should-win = { CARDS($cards) } should win.
worth-may-win = { CARDS($cards) } may win.
worth-trumped = { CARDS($cards) } would be trumped in so long a suit.
worth-long = A suit this long is soon trumped.
worth-bare = Too few cards guard { CARDS($cards) }.
worth-short =
    { $held ->
        [0] With none, you can trump { cards-suit } at once.
        [1] With only one, you can trump { cards-suit } from the second lead.
       *[2] With only two, you can trump { cards-suit } from the third lead.
    }
worth-no-trump = The suit is short, but you have no spare spade to trump it with.
worth-nothing = No high card, and too many to trump the suit early.
worth-many-spades = With { $spades } spades, you should have some left when others run out.
worth-low-spades = Low spades win only by trumping.
worth-no-spades = No spades.
