### "Was this fair?": its shield, its warnings and its answers.

fair-title = Was this fair?
# The shield's spoken name is up to three whole sentences: these two, with a doubt between them.
fair-verified =
    { $deals ->
        [one] Deal verified.
       *[other] { $deals } deals verified.
    }
fair-shield = Was match { $match } fair?
fair-shield-board = Is this board fair?
# $fault is a sentence from fault.ftl. It is blank until that has come from the host.
fair-failed = A deal failed its check. { $fault }
fair-failed-earlier = In match { $match }, deal { $round } failed its check. { $fault }
# A sentence that an earlier release stored in English.
fair-stored = { $text }

## Doubts, which are never faults

fair-causes = Either the host was restored from a backup, or its log was cut.
fair-cut = The host no longer has a part of this match that this device saw. { fair-causes }
fair-left-out = This device's number was left out of the shuffle, as a slow connection can cause.
fair-no-part = This device took no part in the shuffle.
fair-early = By this device's clock, this Daily's date is yet to come.
fair-refused = The host would not show its proof, so a deal is not checked.
fair-lost = Match { $match } has been erased or changed
fair-lost-why = The host no longer has all that it signed for this device. { fair-causes }
fair-lost-many = { $count } matches are not as this device saw them
fair-reused = What became of the earlier match { $match }
fair-reused-why = This device has receipts for another match with this number. { fair-causes }
fair-withheld = The host would not show all of its log of this match.
fair-secret = The host still keeps match { $match } secret
fair-secret-why = By this device's clock, nobody can still be playing its cards. Check the clock.

## The answer, in one sentence

fair-answer = The answer
fair-yes = Yes, the deal was fair.
fair-yes-so-far = So far, yes, the deal was fair.
fair-yes-until = Yes, the deal was fair until the match was abandoned.
fair-yes-board =
    { $count ->
        [one] Yes, its one result is right, as far as this device can see.
       *[other] Yes, all { $count } results are right, as far as this device can see.
    }
fair-no = No, a check failed.
fair-unsure = No fault was found, but this device cannot be sure that nobody chose the cards.
fair-unsure-day = No fault was found, but by this device's clock this Daily's date is yet to come.
fair-too-early = It is too early to say, as a deal is checked once it has been played out.
fair-no-cards = No cards were dealt.
fair-abandoned = It was abandoned, and its cards are still secret.
fair-locked = Finish this Daily first, since checking it would show its cards.
fair-no-match = There is no such match.
fair-empty-board = Nobody is on this board.
fair-bad-address = This address names no match and no Daily.
fair-progress = Checking match { $number } of { $count }…
fair-match = Match { $match }

## The rest of the page

fair-what-now = What to do
fair-tell-owner = Show this page to the host's owner, and keep any download from it as evidence.
# Each of these four is followed by a command.
fair-run-audit = On the host's computer, this names the fault:
fair-run-rebuild = This mends a wrong list or board:
fair-run-proof = On a computer of your own with Cardtable, this checks it, and every move against the rules:
fair-run-receipts = On the host's computer, this shows whether its log still fits what it signed for this device:
fair-get-proof = Download the proof
fair-get-own-proof = Download your match's proof
fair-get-receipts = Download the receipts
fair-checks = The checks
fair-checked = What this device checked
fair-unknown = What it cannot know
fair-state =
    { $state ->
        [passed] Passed:
        [failed] Failed:
        [warned] Warning:
       *[unknown] Not known:
    }
fair-entries = Each match and its proof
fair-shufflers = Who shuffled
fair-shuffling = Each player's device picks a secret number, and so does the host, the computer that runs the game. All are sealed, as if in envelopes, before any is opened. Together they decide every deal, so nobody can choose the cards without knowing everyone else's number first.
fair-host = Host
fair-added =
    { $part ->
        [own] Added a number, from this device
        [added] Added a number
        [sealed] Sealed a number, but it was left out
       *[none] Added no number
    }
fair-others = Other tables
fair-others-added = { $count } more added a number
fair-daily-source = Where the cards come from
fair-daily-cards = Nobody shuffles a Daily. Its cards are worked out from the date, by a recipe that is the same everywhere. So the host cannot choose them, and everyone gets the same deal.
fair-limits = What is not protected
fair-limit-owner = Whoever owns the host computer could look at every hand.
fair-limit-daily = Anyone can work out a Daily's cards ahead, or play it first under another name.
fair-limit-page = This page comes from the host too. If you doubt it, check a match's proof on your own computer.
