"""What a moving page leaves at the host."""

import asyncio

import aiohttp


def path(number):
    return f"/parcel/{number:064x}"


async def leave(http, number, sealed=b"sealed", **headers):
    async with http.post(path(number), data=sealed, headers=headers) as response:
        return response.status


async def collect(http, number):
    async with http.get(path(number)) as response:
        return await response.read()


async def test_a_parcel_is_given_out_once_and_cannot_be_swapped(club):
    async with aiohttp.ClientSession(f"http://{club.address}") as http:
        assert [await leave(http, 1), await leave(http, 1, b"other")] == [204, 409]
        assert [await collect(http, n) for n in (2, 1, 1)] == [b"", b"sealed", b""]


async def test_a_parcel_is_gone_when_its_time_is_up(open_club):
    club = await open_club(parcel=0.01, parcels_bytes=5000)
    async with aiohttp.ClientSession(f"http://{club.address}") as http:
        assert await leave(http, 1) == 204
        await asyncio.sleep(0.02)
        assert (await collect(http, 1), await leave(http, 2)) == (b"", 204)


async def test_parcels_take_bounded_memory_however_small_they_are(open_club):
    club = await open_club(parcel_bytes=5000, parcels_bytes_per_address=10_000)
    async with aiohttp.ClientSession(f"http://{club.address}") as http:
        assert await leave(http, 0, bytes(5001)) == 413
        assert [await leave(http, n) for n in (1, 2, 3)] == [204, 204, 503]
        await collect(http, 1)
        assert await leave(http, 3, bytes(5000)) == 204


async def test_only_a_page_on_its_way_to_or_from_the_name_leaves_one_from_elsewhere(club):
    name = club.server.name.address = club.server.name.with_port
    numeric = f"192.168.1.5:{club.port}"
    ways = {
        (numeric, name): 204,
        (name, numeric): 204,
        ("example.com", name): 403,
        ("192.168.1.5.example.com:80", name): 403,
        (f"cardtable-0.local:{club.port}", numeric): 403,
        (f"192.168.1.6:{club.port}", numeric): 403,
    }
    async with aiohttp.ClientSession(f"http://{club.address}") as http:
        for number, ((origin, to), status) in enumerate(ways.items()):
            assert await leave(http, number, Origin=f"http://{origin}", Host=to) == status
