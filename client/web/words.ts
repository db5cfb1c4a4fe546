/** Numbers and names, as they are written in a sentence. */

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const figure = (points: number) => `${points}`.replace("-", "−");
export const signed = (points: number) => (points > 0 ? "+" : "") + figure(points);
export const percent = (share: number) => `${+share.toFixed(1)}%`;

/** "Ana", "Ana and Bo", or "Ana, Bo and Cy". */
export const listed = (items: readonly string[]) =>
  [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** How sentences refer to the seats, from where the reader sits. */
export class Names {
  constructor(private players: readonly { name: string }[], readonly me: number | null) {}

  of(seat: number): string {
    return seat === this.me ? "You" : isolated(this.players[seat].name);
  }

  all(seats: readonly number[]): string {
    const meFirst = [...seats].sort((a, b) => Number(b === this.me) - Number(a === this.me));
    return listed(meFirst.map((seat) => this.of(seat)));
  }

  /** "You pass", or "Ana passes". */
  does(seat: number, verb: string): string {
    const ending = seat === this.me ? "" : /[so]$/.test(verb) ? "es" : "s";
    return `${this.of(seat)} ${verb}${ending}`;
  }
}

/** A `YYYY-MM-DD` date in the reader's own style. */
export function dayLabel(day: string): string {
  const style = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  return new Date(day).toLocaleDateString([], { ...style, timeZone: "UTC" });
}
