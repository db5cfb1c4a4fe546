### Notices that may come on any screen.

banner-notices = Notices
banner-stopped = The host was stopped. Play goes on when it starts again.
banner-reconnecting = Reconnecting…
banner-check-wifi = Reconnecting… Check that the host is running and that you are on its Wi-Fi.
banner-merged = The owner merged your two names. You are now { $name }, with one seat and one record.
banner-one-of = 1 of { $count }
