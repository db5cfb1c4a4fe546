"""axe-core, run on a page as it stands."""

import subprocess

from deno import find_deno_bin

AXE = "npm:axe-core@4.14.1"
# A rule's impact is fixed, so the milder ones need not be run. Colours are judged unfaded.
SERIOUS_FAULTS = """async (colourOnly) => {
    const wanted = ({impact, tags}) =>
        !["minor", "moderate"].includes(impact) && (!colourOnly || tags.includes("cat.color"));
    const unwanted = axe._audit.rules.filter((rule) => !wanted(rule));
    const rules = Object.fromEntries(unwanted.map(({id}) => [id, {enabled: false}]));
    fading.disabled = true;
    const {violations} = await axe.run({rules, resultTypes: ["violations"]});
    fading.disabled = false;
    return violations.flatMap(({id, nodes}) =>
        nodes.map((node) => `${id}: ${node.html}\\n${node.failureSummary}`));
}"""


def axe_source():
    path = f"new URL(import.meta.resolve('{AXE}/axe.min.js'))"
    script = f"import '{AXE}'; console.log(Deno.readTextFileSync({path}))"
    command = [find_deno_bin(), "eval", "--no-config", "--no-lock", script]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def serious_faults(page, source, colour_only=False):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {source} }}")
    return page.evaluate(SERIOUS_FAULTS, colour_only)
