import { CARD_RATIO, type HandArea, type Pose } from "./geometry.ts";

/** Fans cards out in rows, keeping each group, such as a suit, in one row where it can. */
export function fan(groups: readonly string[], area: HandArea): Pose[] {
  const lengths = rowLengths(groups, area.perRow);

  const used = (lengths.length - 1) * area.rowStep + area.showing;
  const first = area.top + Math.min(area.height - used, area.rowStep * 0.4);
  return lengths.flatMap((length, row) =>
    Array.from({ length }, (_, index) => {
      const step = Math.min(area.card * 0.8, (area.width - area.card) / Math.max(1, length - 1));
      const x = (index - (length - 1) / 2) * step;
      const along = x / (area.width / 2);
      return {
        x: area.middle + x,
        y: first + row * area.rowStep + area.card * (CARD_RATIO / 2 + 0.16 * along ** 2),
        turn: along * 5,
      };
    })
  );
}

function rowLengths(groups: readonly string[], perRow: number): number[] {
  const rows = Math.ceil(groups.length / perRow);
  if (rows <= 1) return [groups.length];
  const even = Math.floor(groups.length / rows);
  const fits = (length: number) =>
    length <= perRow && groups.length - length <= (rows - 1) * perRow;
  const length = [even, even + 1, even - 1, even + 2]
    .find((cut) => fits(cut) && groups[cut] !== groups[cut - 1]) ?? even;
  return [length, ...rowLengths(groups.slice(length), perRow)];
}
