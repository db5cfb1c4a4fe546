/** Wording messages from the catalogue in engine/words/, as engine/words/formatting.py does. */

import { FluentBundle, FluentResource, FluentType, type FluentVariable } from "@fluent/bundle";
import type { Messages } from "../dist/messages.d.mts";
import type { Fact } from "../protocol/screen.ts";

export type Param = string | number | boolean | null | Fact | readonly Param[];
export type MessageId = keyof Messages<Param>;
/** The id of a message that has no parameters. */
export type Label = { [Id in MessageId]: Messages<Param>[Id] extends [] ? Id : never }[MessageId];

export const LANGUAGE = "en";
/** Of the kinds of English, this one has no comma before "and". */
const LISTS = "en-GB";
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a right-to-left name from reordering the sentence around it. Parameters need no call. */
export const isolated = (text: string) => RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;

/** "Ana", "Ana and Bo", or "Ana, Bo and Cy". */
export const listed = (items: readonly string[], type: Intl.ListFormatType = "conjunction") =>
  new Intl.ListFormat(LISTS, { type }).format(items.map(isolated));

/** A list as a parameter. */
class Items extends FluentType<readonly Param[]> {
  override toString = () => LIST([this], {});
}

/** `each` names a message that words one `$item`. */
function LIST([items]: unknown[], { each = "cards-item", type }: Record<string, unknown>): string {
  const words = (items as Items).value.map((item) => lookUp(each as string, { item }));
  return listed(words, type as Intl.ListFormatType);
}

/** As they are printed: `10♠ J♠`. */
function CARDS([cards]: unknown[]): string {
  const names = (cards instanceof Items ? cards.value : [cards]) as string[];
  return names.map(([rank, suit]) => t("cards-sign", { rank, suit })).join(" ");
}

function valueOf(param: unknown): FluentVariable {
  if (typeof param === "number") return param;
  if (typeof param === "string") return isolated(param);
  if (Array.isArray(param)) return new Items(param);
  return param && typeof param === "object" ? worded(param as Fact) : `${param ?? "none"}`;
}

const bundle = new FluentBundle(LANGUAGE, { functions: { CARDS, LIST }, useIsolating: false });
let whenMissing = (id: string) => id;

export function addWords(text: string, otherwise = whenMissing): void {
  bundle.addResource(new FluentResource(text));
  whenMissing = otherwise;
}

/** For an id that is put together from what the host sent, which no type can check. */
export function lookUp(id: string, params: object = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return whenMissing(id);
  const values = Object.entries(params).map(([name, param]) => [name, valueOf(param)]);
  const faults: Error[] = [];
  const text = bundle.formatPattern(pattern, Object.fromEntries(values), faults);
  if (faults.length) console.error(id, faults[0].message);
  return text;
}

/** Call it while drawing, and not as a module loads, when there are no words yet. */
export function t<Id extends MessageId>(id: Id, ...[params]: Messages<Param>[Id]): string {
  return lookUp(id, params);
}

/** A fact's code is its message's id or, among facts of one `topic`, what follows that word. */
export function worded({ code, params }: Fact, topic = ""): string {
  return lookUp(topic ? [topic, code].join("-") : code, params);
}
