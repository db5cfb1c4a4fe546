"""President: beating the pile, passing, sets, twos, and going out."""

from engine.lessons.script import Script, tell, they, they_play, you

HANDS = (
    "3C 4D 4H 6C 6D 6H 9S JC JD KH AH AS 2S",
    "3D 3H 3S 5C 5D 5H 8D 8H 8S TC AD 2C 2D",
    "4C 7C 9C 9D 9H TH TS JH JS QC QD QH 2H",
    "4S 5S 6S 7D 7H 7S 8C TD QS KC KD KS AC",
)

LINES = (
    tell("These are your cards. Be the first to get rid of them all, and you are President."),
    tell("The 3 is the weakest card. They go up to king, ace, and best of all, the 2."),
    you("play 3C", "You start the pile. Get rid of weak cards early: tap the 3C, and then Play."),
    *they_play("5C 7C 8C"),
    you("play 9S", "Each card must beat the one before. Suits do not matter. Play the 9S."),
    *they("play TC", "pass", "play AC"),
    you("pass", "Only your 2 beats an ace. Save it, and tap Pass. You then sit out this pile."),
    *they("pass", "play 7D 7H"),
    tell("Nobody beat Dune, so Dune starts a new pile, with a set: two 7s."),
    you("play JC JD", "Only a stronger pair beats a pair. Tap a jack to raise both, then Play."),
    *they("pass", "pass", "pass"),
    you("play 6C 6D 6H", "They all passed, so you start. A set sheds cards fast: play three 6s."),
    *they("play 8D 8H 8S", "play QC QD QH", "pass"),
    you("pass", "You have no three of a kind that beats three queens, so Pass."),
    *they("pass", "play 4C", "play TD"),
    you("play KH", "A new pile, of single cards. Keep your pairs together, and play the KH."),
    *they("play AD", "pass", "pass"),
    you("play 2S", "Now use your 2S. A 2 wins the pile at once, and you start the next."),
    you("play 4D 4H", "Two pairs are left. Start with the weak 4s, and keep the aces for last."),
    *they("play 5D 5H", "play JH JS", "play KC KD"),
    you("play AH AS", "Aces beat kings. Play both, and you are out!"),
    tell("You went out first, so you are President! The others play on for the other places."),
    *they("play 2C 2D", "play 3D 3H 3S", "play 9C 9D 9H", "pass", "play 2H", "play TH TS"),
    tell(
        "The sooner you go out, the more you score. In the next round the Scum, who came last,"
        " must swap their two best cards with the President. Now you can play President!"
    ),
)

SCRIPT = Script(HANDS, LINES)
