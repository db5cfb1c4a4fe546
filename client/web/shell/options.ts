/** How a game's options bear on each other, from the same data that engine/options.py reads. */

import type { Option, Options, Value, When } from "../protocol/screen.ts";

function holds({ key, among }: When, values: Options): boolean {
  return among.length ? among.includes(values[key]) : !!values[key];
}

export function defaultAmong(option: Option, values: Options): Value {
  const special = option.default_when.find(([when]) => holds(when, values));
  return special ? special[1] : option.default;
}

export function isIgnoredAmong(option: Option, values: Options): boolean {
  return option.ignored_when.some((when) => holds(when, values));
}

/** Every option's value: the one given, or else its default. */
export function withDefaults(options: readonly Option[], given: Options): Options {
  const values = { ...given };
  for (const option of options) {
    if (!(option.key in given)) values[option.key] = defaultAmong(option, values);
  }
  return values;
}

/** What someone must have chosen. The rest go on following their defaults as these change. */
export function withoutDefaults(options: readonly Option[], given: Options): Options {
  const values = withDefaults(options, given);
  const chosen = options.filter((option) => values[option.key] !== defaultAmong(option, values));
  return Object.fromEntries(chosen.map(({ key }) => [key, values[key]]));
}
