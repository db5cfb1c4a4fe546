### Getting in. The host is the program that serves the game, and its owner is a person.

door-motto = Good cards, good company, fair deals.
door-name = Your name
door-invite-none = You came without an invite. Knock, and the host's owner can let you in.
door-invite-damaged = That invite is cut short. Scan it again, or knock.
door-invite-expired = That invite no longer works. Scan the new one, or knock.
door-invite-removed = The host's owner removed you. Knock, and they may let you back in.
door-sit =
    { $mode ->
        [daily] Sit down to Daily { $game }
       *[other] Sit down to { $game }
    }
# Under "Sit down to Spades". $names is a list of people.
door-with = with { $names }
door-enter = Come in
door-enter-only = Just come in
door-knock = Knock
door-television = Use this as the big screen

## The name that was given is taken

door-me = That's me
door-namesake = I'm someone else

## Knocking

door-knocking = Knock, knock
door-owner-here = The host's owner sees the same digits, and can now let you in.
door-owner-away = No owner is connected. Ask them to open the game, and they will see these digits.
door-locked-out = Are you the owner?
# The command follows, on a line of its own.
door-locked-out-help = If no other device of yours can answer, run this on the host's computer. Then open its link in this browser, and give your old name.

## The host's name on the network, such as cards.local

door-local = You are known only at this address, which can change. The host's name stays the same.
door-local-go = Go to { $name }
door-local-silent = The name does not answer just now.

## Without a connection. Each cause has a title and a reason, and a button follows.

door-looking = Looking for the host…
door-full = The host is full. Waiting for room…
door-replaced-title = Open in another tab
door-replaced-why = Another tab has taken over your place.
door-removed-title = You were removed
door-removed-why = The host's owner has removed you. You can knock, and they may let you back in.
door-unlinked-title = This device was unlinked
door-unlinked-why =
    { $television ->
        [true] The host's owner has unlinked this big screen.
       *[false] The host's owner has unlinked it. Your name and record are kept. To get them back, give your name and tap “{ door-me }”, and the owner can link this device again.
    }
door-unknown-title = The host does not know this device
door-unknown-why = That happens when it is restored from a backup made before you came. Give your name again.
door-declined-title = Not let in
door-declined-why = The host's owner declined your knock, or did not see it in time.
door-wrong_host-title = This is another host
door-wrong_host-why = The host at this address is not the one that invited you. Scan its invite, or knock.
door-stalled-title = This browser is stuck
door-stalled-why = The host answers, but the browser will not open the game's connection to it. If a reload does not help, quit the browser and open it again, or turn off any VPN or proxy.
door-outdated-title = The host was updated
door-outdated-why = This page is older than the host. It should reload by itself.
door-take-over = Play here instead
door-come-back = Ask to come back
door-again = Get in again
door-knock-instead = Knock instead
door-reload = Reload

## In a browser that cannot run the page. These are plain text, with nothing in braces.

door-old = This browser is too old for Cardtable
door-old-help = Update it, or open the same link in another browser or on another device.
door-old-versions = Cardtable needs iOS or Safari 15.4, Chrome 92, Firefox 98, or something newer.
door-no-script = Cardtable needs JavaScript
door-no-script-help = Turn it on for this page in the browser's settings, and reload.
