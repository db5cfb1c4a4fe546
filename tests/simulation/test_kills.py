from tests.simulation.kills import run_kills


async def test_a_killed_host_loses_nothing_and_its_clients_return_by_themselves(tmp_path):
    moves, report = await run_kills(tmp_path, kills=4)
    assert moves >= 60 and report.matches >= 4
