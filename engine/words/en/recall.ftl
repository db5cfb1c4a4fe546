### Looking back over the round that is being played. common.ftl explains $who and $name.

recall-played = Played this round, weakest rank first
recall-this-pile = This pile
recall-last-pile = Last pile
recall-exchange = The exchange
recall-passed = Cards passed
recall-no-trick = No trick has been taken in this hand yet.
recall-led =
    { $who ->
        [you] You led.
       *[one] { $name } led.
    }
recall-took =
    { $who ->
        [you] You took the trick.
       *[one] { $name } took the trick.
    }
