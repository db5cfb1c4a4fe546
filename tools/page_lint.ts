/** Two rules for `deno lint`, which client/web/deno.json names: the page's layers, and its words. */

/** What each layer may import, beside itself. A feature is a layer of its own. */
const KNOWS: Record<string, string[]> = {
  protocol: [],
  net: ["protocol"],
  words: ["protocol", "net", "dist"],
  ui: ["protocol", "net", "words"],
  board: ["protocol", "words", "ui"],
  games: ["protocol", "words", "ui", "board"],
  features: ["protocol", "net", "words", "ui", "board", "games"],
  app: ["protocol", "net", "words", "ui", "board", "games", "features"],
};
/** These are in `ui/`, and reach the host. The board and the games draw only what they are given. */
const CONNECTED = /\/ui\/(asking|television|InviteCode|OnDemand)\./;

function placeOf(url: URL): { layer: string; part: string } {
  const [first, second] = url.pathname.split("/client/web/").at(-1)!.split("/");
  const layer = second ? first : "app";
  return { layer, part: layer === "features" ? second : layer };
}

const layers: Deno.lint.Rule = {
  create(context) {
    const here = new URL(context.filename.replaceAll("\\", "/"), "file:///");
    const from = placeOf(here);
    function check({ source }: { source: Deno.lint.Expression | null }) {
      if (source?.type !== "Literal" || !`${source.value}`.startsWith(".")) return;
      const there = new URL(`${source.value}`, here);
      const to = placeOf(there);
      const offline = ["board", "games"].includes(from.layer) && CONNECTED.test(there.pathname);
      if (offline || to.part !== from.part && !KNOWS[from.layer].includes(to.layer)) {
        context.report({ node: source, message: `${from.part} may not import ${source.value}.` });
      }
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

/** A capital that begins a word, or words that end as a sentence does, or three of them in a row. */
const SENTENCE = /^\W*\p{Lu}\p{Ll}+(?![\p{L}\d_-])|\p{Ll}{2}[.?!…](\s|$)|\b(the|an?|is|of|to|and) /u;
const SPOKEN = /^(aria-(label|description|valuetext)|title|alt|placeholder|label|help)$/;
/** Keys' names, paths and media queries. */
const CODE = /^(Enter|Escape|Home|End)$|^\.\.?\/|^\(m(in|ax)-/;

const bareWords: Deno.lint.Rule = {
  create(context) {
    function check(node: Deno.lint.Node, text: unknown, words: RegExp) {
      if (typeof text !== "string" || !words.test(text) || CODE.test(text)) return;
      context.report({ node, message: "This belongs in the catalogue, in engine/words/en/." });
    }
    function inCode(node: Deno.lint.Literal | Deno.lint.TemplateLiteral, text: unknown) {
      let holder: Deno.lint.Node = node.parent;
      while (/^(Conditional|Logical)Expression$/.test(holder.type)) {
        holder = (holder as Deno.lint.LogicalExpression).parent;
      }
      const inBraces = holder.type === "JSXExpressionContainer";
      if (holder.type === "JSXExpressionContainer") holder = holder.parent;
      const isShown = holder.type === "JSXAttribute"
        ? SPOKEN.test(`${holder.name.name}`)
        : inBraces;
      check(node, text, isShown ? /\p{L}{2}/u : SENTENCE);
    }
    return {
      JSXText: (node) => check(node, node.value, /\p{L}/u),
      Literal: (node) => inCode(node, node.value),
      TemplateLiteral: (node) => inCode(node, node.quasis.map(({ cooked }) => cooked).join("0")),
    };
  },
};

export default {
  name: "page",
  rules: { layers, "bare-words": bareWords },
} satisfies Deno.lint.Plugin;
