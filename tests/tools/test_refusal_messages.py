"""Every refusal in the source has a message with exactly its parameters, and the reverse."""

import ast
from collections import defaultdict

import pytest

from client.protocol.refusals import Refusal
from engine import moves
from engine.president import refusals as president
from engine.spades import refusals as spades
from tests.tools.test_catalogue import MESSAGES, PAGE, PYTHON, source
from tools import catalogue


def refusals_in(code):
    """The id of each one's message, and the parameters that the message would be given."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Attribute(ast.Name("Refusal"), name), []):
                id_, more = f"refused-{name.lower()}", set()
            case ast.Call(ast.Name("illegal" | "_illegal"), [ast.Constant(reason)]):
                id_, more = f"refused-{reason}", {"who", "name"}
            case ast.Call(ast.Name("Fact"), [ast.Constant(reason), *rest]) if (
                reason in spades.CODES
            ):
                # The rules of bidding hold a reason ready, for any bid that they do not allow.
                keys = {key.value for params in rest for key in params.keys}
                id_, more = f"refused-{reason}", {"who", "name", *keys}
            case ast.Call(ast.Attribute(ast.Name("OptionError"), "because"), [ast.Constant(why)]):
                id_, more = f"refused-{why}", set()
            case ast.Call(ast.Attribute(ast.Name("self"), "_error"), [ast.Constant(why), _]):
                id_, more = f"refused-{why}", {"option", "typed"}
            case ast.Call(ast.Name("deed"), [ast.Constant(what)]):
                id_, more = f"host-bot-{what}", {"bot"}
            case _:
                continue
        yield id_, frozenset(more | {keyword.arg for keyword in node.keywords})


@pytest.fixture(scope="module")
def raised():
    found = defaultdict(set)
    for path in PYTHON:
        for id_, names in refusals_in(source(path)):
            found[id_].add(names)
    return dict(found)


def test_every_refusal_has_a_message_with_exactly_its_parameters(raised):
    assert raised == {id_: {frozenset(catalogue.parameters(id_, MESSAGES))} for id_ in raised}


def test_every_message_is_some_refusals_or_is_named_in_full(raised):
    code = "\n".join(map(source, PYTHON + PAGE))
    named = raised.keys() | {id_ for id_ in MESSAGES if f'"{id_}"' in code}
    used = {each for id_ in named for each in catalogue.needed_by(id_, MESSAGES)}
    assert {id_ for id_ in MESSAGES if id_.startswith(("refused-", "host-bot-"))} - used == set()


def test_every_listed_reason_is_raised_and_no_two_kinds_share_a_code(raised):
    of_the_host = {name.lower() for name in vars(Refusal) if name.isupper()}
    of_moves = moves.CODES | president.CODES | spades.CODES
    assert not of_the_host & of_moves.keys()
    assert {f"refused-{code}" for code in (*of_the_host, *of_moves)} <= raised.keys()
    about_a_move = {id_ for id_, given in raised.items() if any("who" in each for each in given)}
    assert about_a_move == {f"refused-{code}" for code in of_moves}


def test_a_number_that_names_something_has_no_separator():
    assert Refusal.NO_MATCH(match=1234).text == "There is no match 1234 on this host."
