"""The page has no import circle, and `deno lint` holds its layers and its words."""

import json
import re
import subprocess

import networkx
import pytest
from deno import find_deno_bin

from tests.commands import ROOT
from tools.build_page import DIST, WEB

BREACHES = {
    "features/home/a.ts": ('import "../night/b.ts";', "layers"),
    "features/home/b.ts": ('export const part = () => import("../../app/App.tsx");', "layers"),
    "ui/a.ts": ('export { a } from "../board/a.ts";', "layers"),
    "board/a.ts": ('import "../net/store.ts";', "layers"),
    "games/a.ts": ('import "../ui/asking.ts";', "layers"),
    "ui/b.tsx": ("export const b = <p>cards</p>;", "bare-words"),
    "ui/c.tsx": ('export const c = <p title={self.name ? "yours" : ""} />;', "bare-words"),
    "ui/d.ts": ("export const d = `Waiting for ${self.name}`;", "bare-words"),
}
ALLOWED = {
    "features/home/c.ts": 'import "./a.ts"; import "../../games/a.ts";',
    "app/a.tsx": 'import "../features/home/a.ts"; export const a = <p class="button row">·</p>;',
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """What lint finds in a made-up page, with the real page's plugins."""
    web = tmp_path_factory.mktemp("made-up") / "client" / "web"
    for name, code in ({name: code for name, (code, _) in BREACHES.items()} | ALLOWED).items():
        (web / name).parent.mkdir(parents=True, exist_ok=True)
        (web / name).write_text(code, encoding="utf-8")
    plugins = json.loads((WEB / "deno.json").read_text())["lint"]["plugins"]
    config = {"lint": {"plugins": [(WEB / plugin).resolve().as_uri() for plugin in plugins]}}
    (web / "deno.json").write_text(json.dumps(config))
    done = subprocess.run([find_deno_bin(), "lint", "--json"], cwd=web, stdout=subprocess.PIPE)
    return {
        each["filename"].replace("\\", "/").split("/client/web/")[1]: each["code"]
        for each in json.loads(done.stdout)["diagnostics"]
    }


def test_lint_finds_each_kind_of_breach_and_nothing_else(found):
    assert found == {name: f"page/{rule}" for name, (_, rule) in BREACHES.items()}


def test_no_file_of_the_page_imports_itself_by_way_of_others():
    imports = networkx.DiGraph()
    for path in WEB.rglob("*.ts*"):
        names = (
            [] if DIST in path.parents else re.findall(r'"(\.\.?/\S+)"', path.read_text("utf-8"))
        )
        imports.add_edges_from((path, (path.parent / name).resolve()) for name in names)
    assert len(imports) > 100
    circles = [part for part in networkx.strongly_connected_components(imports) if len(part) > 1]
    assert [sorted(str(path.relative_to(ROOT)) for path in part) for part in circles] == []
