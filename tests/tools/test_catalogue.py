"""The catalogue and the code agree. The page's calls are checked by their generated types."""

import ast

import pytest

from engine.words import Fact, say, worded
from tests.commands import ROOT
from tools import catalogue

MESSAGES = catalogue.read()
PACKAGES = ("engine", "host", "client", "tools")
PYTHON = [path for name in PACKAGES for path in (ROOT / name).rglob("*.py")]
PAGE = [path for path in (ROOT / "client/web").rglob("*.ts*") if "dist" not in path.parts]


def source(path):
    return path.read_text(encoding="utf-8")


def calls(code):
    """The id and the parameters of each `say` or `Fact` that spells them out."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Name("say"), [ast.Constant(id_)], keywords):
                names = [keyword.arg for keyword in keywords]
            case ast.Call(ast.Name("Fact"), [ast.Constant(str(id_)), *rest]) if "-" in id_:
                keys = getattr(rest[0], "keys", [None]) if rest else []
                names = [key and key.value for key in keys]
            case _:
                continue
        yield id_, None if None in names else set(names)


def faults(code):
    return [
        id_
        for id_, given in calls(code)
        if id_ not in MESSAGES or given not in (None, catalogue.parameters(id_, MESSAGES))
    ]


def test_no_message_is_unused():
    code = "\n".join(map(source, [*PYTHON, *PAGE, ROOT / "client/web/index.html"]))
    assert MESSAGES.keys() - catalogue.named_in(code, MESSAGES) == set()


def test_a_message_is_used_by_its_id_by_a_template_or_by_being_quoted():
    assert catalogue.named_in('"cards-suits" cards-rank', MESSAGES) == set()
    for code in ('"cards-joker"', "`cards-jo${rest}`", "f'cards-jo{rest}'"):
        assert catalogue.named_in(code, MESSAGES) == {"cards-joker"}
    assert "cards-rank" in catalogue.named_in('"cards-name"', MESSAGES)


def test_python_names_only_messages_that_exist_and_gives_each_its_parameters():
    assert {str(path): found for path in PYTHON if (found := faults(source(path)))} == {}


@pytest.mark.parametrize(
    "code",
    ['say("cards-none")', 'say("cards-suit", rank=1)', 'Fact("cards-name", {"rank": 1})'],
)
def test_a_missing_message_or_a_wrong_parameter_is_found(code):
    assert faults(code)


def test_a_parameter_may_be_a_list_or_another_fact():
    queen = Fact("cards-name", {"rank": "Q", "suit": "S"})
    assert say("cards-item", item=["Ana", 2, queen]) == "Ana, 2 and queen of spades"
    assert worded(Fact("sign", {"rank": "T", "suit": "H"}), "cards") == "10♥"
    with pytest.raises(ValueError, match="cards-suit"):
        say("cards-suit")
