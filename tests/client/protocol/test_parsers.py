"""What reads a stranger's bytes either understands them or fails in its one stated way."""

from contextlib import suppress

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from client.protocol.frames import HOST_SIZES, Channel, FrameError, pack, unpack
from client.protocol.invite import Invite, InviteError, read_invite
from client.protocol.names import clean_name, name_key, numbered, printable
from client.protocol.noise import TAG_SIZE, Cipher, NoiseError, Responder
from client.protocol.patch import diff, patched
from client.protocol.replies import Refused
from client.protocol.requests import REQUESTS, Request
from engine.registry import GAMES
from host.net.handshake import read_request
from tests.playing import positions

INVITE = Invite("192.168.100.100:8421", bytes(range(32)), bytes(range(224, 240)))
KEYS = (b"a" * 32, b"b" * 32)


def channel(at_host):
    return Channel(*map(Cipher, KEYS), at_host=at_host)


def test_an_invite_is_short_enough_for_a_terminals_qr_code():
    assert len(INVITE.link) <= 93


@pytest.mark.parametrize(
    "typed",
    [
        f" <{INVITE.link}>\n",
        f"{INVITE.link[:80]}\n{INVITE.link[80:]}",
        INVITE.link.removeprefix("http://"),
        INVITE.link.replace("/#", "#").replace("http", "HTTP") + ".",
    ],
)
def test_an_invite_reads_as_people_paste_it(typed):
    assert read_invite(typed) == INVITE


def test_a_cut_invite_says_so_and_a_bare_address_has_no_key():
    with pytest.raises(InviteError, match="cut short"):
        read_invite(INVITE.link[:-1])
    assert read_invite("[::1]:8421") == Invite("[::1]:8421")


@given(st.integers(0, 93), st.integers(0, 9), st.text(max_size=6))
def test_a_damaged_invite_is_read_or_refused(start, length, noise):
    with suppress(InviteError):
        invite = read_invite(INVITE.link[:start] + noise + INVITE.link[start + length :])
        assert read_invite(invite.link) == invite


@given(st.binary(max_size=120), st.sampled_from([None, KEYS[0]]))
def test_no_made_up_handshake_is_accepted(message, psk):
    with pytest.raises(NoiseError):
        Responder(b"", KEYS[0], psk, KEYS[1]).read(message)


@given(st.binary(max_size=60), st.booleans())
def test_any_plaintext_is_a_request_or_a_frame_error(body, well_framed):
    plain = b"\0" + len(body).to_bytes(2, "big") + body if well_framed else body
    with suppress(FrameError):
        assert isinstance(read_request(channel(True).open(Cipher(KEYS[0]).seal(plain))), Request)


VALUES = (
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats()
    | st.text()
    | st.binary()
)


@given(st.sampled_from(REQUESTS), st.data())
def test_any_fields_make_a_request_or_a_frame_error(kind, data):
    values = VALUES | st.dictionaries(
        st.text(max_size=4) | st.binary(max_size=2), VALUES, max_size=2
    )
    message = {field: data.draw(values) for field in kind.__struct_fields__}
    with suppress(FrameError):
        request = read_request(
            unpack(pack(message | {"do": kind.__struct_config__.tag}), shallow=True)
        )
        assert type(request) is kind


@pytest.mark.parametrize(
    "bomb", [b"\xdc\x0f\x00" * 1300, b"\x81\xa1a" * 1300, b"\xdf\xff\xff\xff\xff"]
)
def test_nested_or_vast_headers_are_refused(bomb):
    with pytest.raises(FrameError):
        unpack(bomb, shallow=True)


def test_a_long_message_goes_in_pieces_of_the_usual_sizes():
    message, reader = {"ok": "x" * 100_000}, channel(False)
    frames = channel(True).seal(message)
    assert {len(frame) - TAG_SIZE for frame in frames} <= set(HOST_SIZES)
    assert [reader.open(frame) for frame in frames] == [None, None, None, message]


@pytest.mark.parametrize("name", GAMES)
def test_patches_rebuild_every_view(name):
    game, view, plain = GAMES[name], None, None
    for state, _ in positions(game, {"rounds": 2}, seed=3):
        previous, view = view, game.view(state, 1)
        plain = patched(plain, msgpack.unpackb(pack(diff(previous, view))))
        assert plain == msgpack.unpackb(pack(view))


@pytest.mark.parametrize(
    "name",
    ["Ana", "Zoë", "李小龍", "محمد", "👩‍👩‍👧‍👦" * 24, "<b>Bo</b>", "[red]x", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "می‌خواهم"],
)
def test_a_name_may_be_in_any_script(name):
    assert clean_name(f"  {name}\n") == name


@pytest.mark.parametrize(
    "name", ["", " \t", "\u200b\u200d", "\u3164", "\u2800", "\u0301", "x" * 25]
)
def test_a_blank_invisible_or_long_name_is_refused(name):
    with pytest.raises(Refused):
        clean_name(name)


def test_names_that_look_alike_are_the_same_name():
    assert (
        len({name_key(clean_name(n)) for n in ("Ana", "ANA ", "Ａｎａ", "A\u200dna", "An\u00ada")})
        == 1
    )
    assert numbered("x" * 24, 12) == "x" * 21 + " 12"


@given(st.text(st.characters() | st.sampled_from("\x1b\x9b\u202e\u2066\r\n\ud800")))
def test_printable_text_cannot_command_a_terminal_or_reorder_a_line(text):
    shown = printable(text)
    assert not set(shown) & set("\x00\x07\x08\x1b\x7f\x9b\u202e\u2066\u2028\r\n\ud800")
    assert printable(shown) == shown
