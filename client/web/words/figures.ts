/** Numbers and dates. A message that holds one of these takes it as text. */

import { LANGUAGE, t } from "./catalogue.ts";

const styled = (value: number, style: Intl.NumberFormatOptions) =>
  value.toLocaleString(LANGUAGE, { maximumFractionDigits: 1, ...style }).replace("-", "−");

export const figure = (value: number) => styled(value, {});
export const tenths = (value: number) => styled(value, { minimumFractionDigits: 1 });
export const signed = (value: number) => styled(value, { signDisplay: "exceptZero" });
/** Given from 0 to 100. */
export const percent = (share: number) => styled(share / 100, { style: "percent" });

export function ordinal(place: number): string {
  const form = new Intl.PluralRules(LANGUAGE, { type: "ordinal" }).select(place);
  return t("common-ordinal", { place, form });
}

/** A `YYYY-MM-DD` date in the reader's own style. */
export function dayLabel(day: string): string {
  const style = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  return new Date(day).toLocaleDateString([], { ...style, timeZone: "UTC" });
}

export const clockTime = (time: number) =>
  new Date(time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
