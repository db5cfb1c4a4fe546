"""What the owner can do to the host's people: remove one, merge two, unlink, or invite afresh.

Each is one commit. What follows from it at a table or a night then comes due there, so a full disk
or a restart only puts that off.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec import Struct
from sqlite_utils import Database

from client.protocol.refusals import Refusal
from client.protocol.replies import Refused
from host.domain.people import Change, People
from host.history.matches import played_by_both
from host.log.results import project_match
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.nights.registry import Nights
from host.runtime.people.accounts import Accounts
from host.runtime.people.invites import Invites
from host.runtime.presence import Presence
from host.runtime.reader import Reader
from host.runtime.tables.listing import Listing
from host.runtime.tables.registry import Tables


class Membership(Struct, frozen=True):
    accounts: Accounts
    invites: Invites
    directory: Directory
    presence: Presence
    listing: Listing
    tables: Tables
    nights: Nights
    reader: Reader
    db: Database

    async def remove(self, player: str, by: Connection | None) -> None:
        asker, invite = by.me.player if by else None, self.invites.random(32)
        await self._shut_out(lambda people: people.removing(player, asker, invite), by)
        await self._catch_up(player)

    async def _catch_up(self, player: str) -> None:
        await self.nights.see_to_people()
        await self.tables.see_to(player)

    async def unlink(self, device: str, by: Connection) -> None:
        change = await self._shut_out(lambda people: people.unlinking(device, by.key), by)
        # A seat that was kept for it passes to a device that its player still has.
        for other in [c for gone in change.unlinked for c in self.presence.of_player(gone.player)]:
            if not other.me.big_screen and self.tables.may_play_unasked(other):
                await self.accounts.sign_in(other)

    async def change_invite(self, by: Connection) -> None:
        await self._shut_out(lambda people: people.inviting(self.invites.random(32)), by)

    async def _shut_out(self, decide: Callable[[People], Change], by: Connection | None) -> Change:
        """Nothing is awaited after the commit, so nobody who is out is shown anything more."""
        change = await self.directory.change(decide, by)
        gone = (*change.unlinked, *(device for device in change.devices if device.removed))
        self.invites.revoke([device.key for device in gone])
        self.invites.keys.invite = change.invite or self.invites.keys.invite
        self.accounts.close_lapsed()
        if change.invite:
            self.invites.announce()
        return change

    async def merge(self, player: str, into: str, by: Connection | None) -> None:
        def merging(people: People) -> Change:
            change = people.merging(player, into)
            # A running match knows its players by the ids that it began with.
            if self.listing.has_unfinished_match(player):
                raise Refusal.MERGING_SEATED(name=people.names[player])
            # Or, their own match over, they could go on in another seat with the same deals.
            if self.nights.is_in_a_sitting(player):
                raise Refusal.MERGING_IN_SITTING(name=people.names[player])
            return change

        def credit_afresh() -> None:
            """Where both sat in one seat, their moves now add up."""
            for match, closed in shared:
                project_match(self.db, match, closed)

        merging(self.directory.people)
        shared = await self.reader.read(partial(played_by_both, one=player, other=into))
        await self.directory.change(merging, by, credit_afresh)
        # Or they would be taken to wherever they last were under the old name.
        is_idle = not (self.presence.of_player(into) or self.listing.has_unfinished_match(into))
        if is_idle and self.tables.table_of(into) != self.tables.table_of(player):
            with suppress(Refused):
                await self.tables.dismiss(into)
        await self._catch_up(player)
        for connection in self.presence.of_player(player):
            await self.accounts.sign_in(connection)
        self.accounts.refresh(into)
        self.tables.refresh_all()
