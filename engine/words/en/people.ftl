### What the host's owner sees of knocks, people and their devices.
###
### To link a device is to make it a person's. $device is a device's label, with its code.

## A knock

people-knock = Someone is knocking
people-knock-new = { $name } is knocking
people-knock-known = Someone claims to be { $name }
people-knock-screen = A big screen is knocking
people-check-digits = Check that they see these digits.
people-owner-answers = The host's owner can answer.
people-screen-stakes = It will show the tables, knocks and every new invite, and can never play.
people-warn-device = This device was { $name }'s, who was removed.
people-warn-removed = { $name } was removed. Linking lets them back in.
people-warn-online = { $name } is connected on another device right now.
people-warn-you = That is your own name.
people-stakes-you = Linking gives this device your seat, hand and record, and an owner's rights.
# $owner says whether $name is an owner.
people-stakes =
    { $owner ->
        [true] Linking gives this device { $name }'s seat, hand and record, and an owner's rights.
       *[false] Linking gives this device { $name }'s seat, hand and record.
    }
people-admit = Let in
people-admit-new = New player
people-decline = Decline
people-link = Link device
people-link-choose = Link…
people-link-whose = Whose device is it?
people-link-really = Is this really { $name }?
people-link-check = Link it only if you have seen { $digits } on a device in their hands.
people-link-takes-seat = They are connected on another device, and this one takes their seat.
people-link-confirm = Link it

## The list

people-owner = Owner
people-removed = Removed
people-removed-help = They can knock to ask to come back.
people-screens = Big screens
people-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
people-devices =
    { $count ->
        [one] { $count } device
       *[other] { $count } devices
    }
people-add-device = To add a device, its player types their name on it and taps “{ door-me }”.
people-device-unnamed = A device
people-device-this = This device
people-device-online = Connected
people-device-offline = Not connected
people-device-seen = Seen about { $time }
people-device-added = Added { $time }

## Changes. Each asks a question, says what will follow, has a button, and says that it is done.

people-invite = Change the invite
people-invite-ask = Change the invite?
people-invite-means = The old link and QR code stop working. Everyone who is in stays in. Big screens that you have approved show the new code, and the others must knock.
people-invite-do = Change it
people-invite-done = The invite has changed.
people-remove-which = Remove { $name }
people-remove-ask = Remove this player?
people-remove-means = { $name } is shut out, and bots take their seats, which ends any Daily attempt. The invite changes too. Everyone else stays in, and so do approved screens.
people-remove-do = Remove
people-remove-done = { $name } was removed, and the invite is new.
people-approve-which = Approve { $device }
people-approve-ask = Approve this big screen?
people-approve-means = { $device } will show knocks and every new invite, so approve only a screen that you can see in the room.
people-approve-do = Approve
people-approve-done = The big screen was approved.
people-unlink-which = Unlink { $device }
people-unlink-ask = Unlink this device?
people-unlink-means = { $device } can no longer play as { $name }, who keeps their name, seats and record.
people-unlink-screen = { $device } stops showing the tables. With the invite, it can be a big screen again.
people-unlink-do = Unlink
people-unlink-done = The device was unlinked.
people-merge = Merge…
people-merge-with = What was { $name } called before?
people-merge-ask = Are they the same person?
# $later and $earlier are the two names. $rights says whether just one of them is an owner.
people-merge-means =
    { $later } and { $earlier } become one player, called { $earlier }, with the records and devices of both. { $rights ->
        [true] All those devices get an owner's rights. This cannot be undone.
       *[false] This cannot be undone.
    }
people-merge-do = Merge
people-merge-done = { $later } is now { $earlier }.
people-stop = Stop the host
people-stop-ask = Stop the host?
people-stop-means = Play stops for everyone, and they are told. Unfinished matches go on when the host is started again, which can be done only at its computer.
people-stop-do = Stop it

## Backups

people-back-up = Back up now
people-backing-up = Backing up…
# The file's path follows, on a line of its own.
people-backed-up = Saved on the host's computer. Keep a copy somewhere else, and keep it private: it holds the host's keys.
