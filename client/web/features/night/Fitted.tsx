/** A list for a big screen, which nobody scrolls. It fills its box, and turns its pages if long. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTicks } from "../../ui/timers.ts";

const PAGE_MS = 8000;
const MOST_COLUMNS = 6;
/** Any size would do for measuring, since all of a list's lengths are in em. */
const TRIAL_PX = 40;
/** Type is not quite in proportion to its size. */
const SPARE = 0.96;

/** Finds the number of columns in which the text can be largest with every name whole. */
function fit(list: HTMLElement) {
  const { style, children, parentElement: box } = list;
  function sizeWith(columns: number) {
    const rows = Math.ceil(children.length / columns);
    const shape = `--rows: ${rows}; --columns: ${Math.ceil(children.length / rows)};`;
    style.cssText = `${shape} width: max-content; font-size: ${TRIAL_PX}px`;
    const scale = Math.min(
      box!.offsetWidth / list.offsetWidth,
      box!.offsetHeight / list.offsetHeight,
    );
    return { shape, size: TRIAL_PX * scale * SPARE };
  }
  const trials = Array.from({ length: MOST_COLUMNS }, (_, index) => sizeWith(index + 1));
  const { shape, size } = trials.reduce((best, trial) => trial.size > best.size ? trial : best);
  style.cssText = `${shape} inset: 0; overflow: auto; font-size: clamp(0.75rem, ${size}px, 7vmin)`;
}

interface Props {
  kind: string;
  /** How many can be read across a room at once. */
  most: number;
  children: VNode[];
}

export function Fitted({ kind, most, children }: Props) {
  const list = useRef<HTMLUListElement>(null);
  const turns = useTicks(PAGE_MS);
  const pages = Math.ceil(children.length / most) || 1;
  const size = Math.ceil(children.length / pages);
  const first = turns % pages * size;
  useEffect(() => {
    const resizing = new ResizeObserver(() => list.current && fit(list.current));
    resizing.observe(list.current!.parentElement!);
    return () => resizing.disconnect();
  }, []);
  useLayoutEffect(() => fit(list.current!));
  return (
    <div class="fitted">
      <ul ref={list} class={kind}>{children.slice(first, first + size)}</ul>
    </div>
  );
}
