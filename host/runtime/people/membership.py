"""What the owner can do to the host's people: remove one, unlink a device, or merge two.

Each is one commit. What follows from it at a table or a night then comes due there, so a full disk
or a restart only puts that off.
"""

from contextlib import suppress
from functools import partial

from msgspec import Struct
from sqlite_utils import Database

from client.protocol.opening import Close
from client.protocol.refusals import Refusal
from client.protocol.replies import Refused
from host.domain.people import Change, Device, People
from host.history.matches import played_by_both
from host.log.results import project_match
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.nights.registry import Nights
from host.runtime.people.accounts import Accounts
from host.runtime.people.owner_links import OwnerLinks
from host.runtime.presence import Presence
from host.runtime.reader import Reader
from host.runtime.tables.listing import Listing
from host.runtime.tables.registry import Tables


class Membership(Struct, frozen=True):
    accounts: Accounts
    owner_links: OwnerLinks
    directory: Directory
    presence: Presence
    listing: Listing
    tables: Tables
    nights: Nights
    reader: Reader
    db: Database

    async def remove(self, player: str, by: str | None) -> None:
        change = await self.directory.change(lambda people: people.removing(player, by))
        self._shut_out(change.devices, Close.REMOVED)
        await self._catch_up(player)

    async def _catch_up(self, player: str) -> None:
        await self.nights.see_to_people()
        await self.tables.see_to(player)

    async def unlink(self, device: str, by: Connection) -> None:
        change = await self.directory.change(lambda people: people.unlinking(device, by.key))
        self._shut_out(change.unlinked, Close.UNKNOWN_KEY)

    def _shut_out(self, devices: tuple[Device, ...], code: Close) -> None:
        self.owner_links.revoke([device.key for device in devices])
        for device in devices:
            for connection in self.presence.of_device(device.key):
                connection.close(code)
                self.accounts.on_disconnect(connection)

    async def merge(self, player: str, into: str) -> None:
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
        await self.directory.change(merging, credit_afresh)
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
