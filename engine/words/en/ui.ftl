### Controls that any screen may hold.

ui-copied = Copied.
ui-copy-by-hand = Copy the selected text.
ui-copy-field = Text to copy
ui-not-loaded = This part of the page did not arrive from the host.
# $code is four letters and digits, which the owner also sees under People.
ui-device = This device is { $code }.
ui-device-unapproved = The owner can approve it, to show knocks and new invites.

## The invite

ui-qr = The invite's QR code
# The host's address follows, on a line of its own.
ui-scan = Scan to join, or knock at
ui-copy-link = Copy the link
ui-invite-trouble = Can't get in?
ui-invite-help = Guests must be on the same Wi-Fi as the host. A guest network or a VPN keeps devices apart, and the host's firewall may need to allow this port.
ui-other-address = Try another of the host's addresses
