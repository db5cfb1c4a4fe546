"""Spades: tricks, following suit, a partner, trumps, the bid, and the score."""

from engine.lessons.script import Script, tell, they, they_play, you

HANDS = (
    "2C 5C 8C QC 3D 8D 3H QH AH 4S 6S 9S AS",
    "6C JC KC 6D 7D JD KD 4H 7H 8H JH 2S 7S",
    "3C 9C AC 2D 5D 9D 2H 9H KH 3S 8S TS QS",
    "4C 7C TC 4D TD QD AD 5H 6H TH 5S JS KS",
)

LINES = (
    tell("These are your 13 cards. Cedar, across the table, is your partner."),
    tell("Everyone lays one card, and the best card wins all four. That is a trick."),
    you("bid 4", "First, say how many tricks you will win. Two aces and four spades: tap Bid 4."),
    *they("bid 3", "bid 3", "bid 3"),
    tell("You bid 4 and Cedar 3, so together you must win 7. (Nil is a bid to win none.)"),
    you("play AH", "You start. The ace is the highest card. Tap the AH, and then Play."),
    *they_play("4H 2H 5H"),
    you("play 3D", "You won the trick! The winner starts the next one. Try a low card: the 3D."),
    *they_play("KD 2D 4D JC 3C 4C"),
    you(
        "play QC", "Birch began with a club, so you must too: that is following suit. Play the QC."
    ),
    you("play 2C", "That is two for you. Now play the 2C, and see if Cedar can help."),
    *they_play("6C AC 7C KH 6H"),
    you("play 3H", "Your partner's king is winning. Save your queen, and follow with the 3H."),
    *they_play("7H 5D AD"),
    you("play 8D", "You must follow suit even when you cannot win. Play the 8D."),
    *they_play("6D QD"),
    tell("You have no diamonds left, so now you may play any card."),
    you("play 4S", "Spades are trumps: any spade beats every other suit. Play the 4S!"),
    *they_play("7D 9D"),
    you("play AS", "Your 4 beat a queen! From now on, spades may start a trick. Play the AS."),
    *they_play("2S 3S 5S"),
    you("play QH", "One more makes 7. The ace and king of hearts have gone, so play the QH."),
    *they_play("8H 9H TH"),
    you("play 5C", "That is 7! Extra tricks, called bags, are not worth having. Play the 5C."),
    *they_play("KC 9C TC JH QS TD"),
    you("play 8C", "Cedar's trump is winning, and you have no hearts. Throw away the 8C."),
    *they_play("8S KS"),
    you("play 6S", "Follow suit with the 6S."),
    *they_play("7S JS"),
    you("play 9S", "Play your last card, the 9S."),
    *they_play("JD TS"),
    tell(
        "Make your bid, and score 10 for each trick in it. Fall short, as they did, and lose as"
        " much. A bag scores 1, but ten bags cost 100. First to 500 wins. Now you can play Spades!"
    ),
)

SCRIPT = Script(HANDS, LINES)
