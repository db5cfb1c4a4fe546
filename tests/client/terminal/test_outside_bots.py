from functools import partial

from tests.client.terminal.seeing import joining
from tests.club import hosting
from tests.tools.arena.running import program
from tools.outside_bot import OutsideBot


async def test_an_outside_bot_is_a_level_in_the_lobby_and_its_failure_is_a_notice(tmp_path):
    quitter = partial(OutsideBot, program(tmp_path, "pass"))
    async with hosting(tmp_path / "t.db", outside={"mine": quitter}) as club:
        (opener,) = await club.seated("Ana", start=False)
        await opener.hang_up()
        async with joining(club.invite, table=opener.table["id"], keyring=opener.keyring) as ana:
            await ana.sees("Start the match")
            await ana.press("down", "down", "left")
            await ana.sees("◂ casual ▸")
            await ana.press("left")
            await ana.sees("◂ mine ▸")
            await ana.press("s")
            await ana.sees("Your bid")
            await ana.press("3", "enter")
            await ana.sees("The bot Mine stopped, so Sharp is playing for it.")
