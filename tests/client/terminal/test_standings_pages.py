import time

from tests.client.terminal.seeing import joining
from tests.club import hosting


async def test_a_result_leads_to_the_standings_a_persons_page_and_a_new_season(tmp_path):
    async with hosting(tmp_path / "t.db") as club:
        club.calendar.time = int(time.time() * 1000)
        owner = await club.guest("[b]Ana", link=club.owner_link)
        _, *others = await club.played(owner, "Bo", "Cy")
        await club.played(owner, *others)
        await owner.hang_up()
        async with joining(club.invite, keyring=owner.keyring) as ana:
            await ana.sees(r"Wins tonight: .*\[b\]Ana \d of 2")
            await ana.click("s Standings")
            await ana.sees("Spades: tonight")
            await ana.click(r"\[b\]Ana +2 +\d +\d+% +\d+\?")
            await ana.sees(r"(?s)Closest rival: Bo.*start +match 2")
            await ana.press("escape", "s")
            await ana.sees("no season has begun")
            await ana.press("n", *"Winter", "enter")
            await ana.sees(r"(?s)Spades: Winter.*No matches yet")
            await ana.press("left")
            await ana.sees(r"(?s)Spades: Before Winter.*Bo +2.*Later")
            await ana.press("a")
            await ana.sees(r"(?s)Spades: all time.*Bo +2")
