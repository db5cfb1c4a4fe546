import { useEffect, useState } from "preact/hooks";

/** Acts once, after `ms` unless that is false. The wait begins again when `inputs` change. */
export function useTimeout(act: () => void, ms: number | false, inputs: unknown[]): void {
  useEffect(() => {
    if (ms === false) return;
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** Counts up from 0, once in every `ms`. */
export function useTicks(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useTimeout(() => setTicks(ticks + 1), ms, [ticks]);
  return ticks;
}
