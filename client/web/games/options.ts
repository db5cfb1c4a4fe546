/** How a game's options bear on each other, from the same data that engine/options.py reads. */

import type { GameInfo, Option, Options, Ruleset, Value, When } from "../protocol/screen.ts";
import { lookUp, t } from "../words/catalogue.ts";

function holds({ key, among }: When, values: Options): boolean {
  return among.length ? among.includes(values[key]) : !!values[key];
}

export function defaultAmong(option: Option, values: Options): Value {
  const special = option.default_when.find(([when]) => holds(when, values));
  return special ? special[1] : option.default;
}

/** The condition under which it has no effect, if one holds. */
export function ignoredBecause(option: Option, values: Options): When | undefined {
  return option.ignored_when.find((when) => holds(when, values));
}

/** Every option's value: the one given, or else its default. */
export function withDefaults(options: readonly Option[], given: Options): Options {
  const values = { ...given };
  for (const option of options) {
    if (!(option.key in given)) values[option.key] = defaultAmong(option, values);
  }
  return values;
}

/** What someone must have chosen, and has an effect. The rest follow their defaults. */
export function chosen(options: readonly Option[], given: Options): Options {
  const values = withDefaults(options, given);
  const unusual = options.filter((option) =>
    values[option.key] !== defaultAmong(option, values) && !ignoredBecause(option, values)
  );
  return Object.fromEntries(unusual.map(({ key }) => [key, values[key]]));
}

export function only(values: Options, wanted: (key: string) => boolean): Options {
  return Object.fromEntries(Object.entries(values).filter(([key]) => wanted(key)));
}

/** Why these options cannot stand together, if they cannot. */
export function whyClash({ options, clashes }: GameInfo, given: Options): string | undefined {
  const values = withDefaults(options, chosen(options, given));
  const clash = clashes.find(({ first, second }) => holds(first, values) && holds(second, values));
  return clash && lookUp(`option-clash-${clash.reason}`);
}

/** The one that these options amount to. They may add a size or a length that it leaves open. */
export function rulesetFor(
  options: readonly Option[],
  given: Options,
  rulesets: readonly Ruleset[],
  preferred: string | null,
): Ruleset | undefined {
  const values = chosen(options, given);
  const fitting = rulesets.filter(({ options: its }) =>
    options.every(({ key, group }) => values[key] === its[key] || !(group || key in its))
  );
  const size = (ruleset: Ruleset) => Object.keys(ruleset.options).length;
  return fitting.find(({ name }) => name === preferred) ??
    fitting.sort((a, b) => size(b) - size(a))[0];
}

export const optionLabel = (game: string, key: string) => lookUp(`option-${key}`, { game });

/** A few words for each option that matters, and is not as the mode has it. */
export function unusualOptions(
  { name, options, modes }: GameInfo,
  mode: string,
  values: Options,
  wanted = (_: Option) => true,
): string[] {
  const free = modes.find(({ key }) => key === mode)?.free ?? [];
  const unusual = chosen(options, values);
  return options
    .filter((option) => free.includes(option.key) && option.key in unusual && wanted(option))
    .map(({ key, choices }) => {
      const [option, value] = [optionLabel(name, key), values[key]];
      if (choices.length) return lookUp(`option-${key}-${value}`);
      if (value === true) return option;
      return value === false
        ? t("option-set-off", { option })
        : t("option-set-to", { option, value });
    });
}
