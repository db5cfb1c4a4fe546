import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "./asking.ts";
import { Button } from "./Button.tsx";
import { Waiting } from "./Waiting.tsx";

interface Props<T> {
  ask: (before: number | null) => Promise<readonly T[]>;
  /** How many the host sends at once. */
  size: number;
  words: { none: string; earlier: string; noEarlier: string };
  /** What the page before ended with. */
  last?: T;
  children: (page: readonly T[], last?: T) => ComponentChildren;
}

/** A list from the host, newest first. Each full page ends in a button that brings the next. */
export function Paged<T extends { id: number }>(props: Props<T>) {
  const { ask, size, words, last, children } = props;
  const { value, error } = useAnswer(() => ask(last?.id ?? null), []);
  const [more, setMore] = useState(false);
  if (!value) return <Waiting error={error} />;
  if (!value.length) return <p class="panel empty">{last ? words.noEarlier : words.none}</p>;
  return (
    <>
      {children(value, last)}
      {more
        ? <Paged {...props} last={value.at(-1)} />
        : value.length === size && <Button onClick={() => setMore(true)}>{words.earlier}</Button>}
    </>
  );
}
