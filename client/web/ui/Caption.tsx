import type { ComponentChildren } from "preact";

/** The words of a row: what it is, which may be someone's name, and a smaller line about it. */
export function Caption({ of, children }: { of: string; children?: ComponentChildren }) {
  return (
    <p>
      <b dir="auto">{of}</b>
      {children && <small>{children}</small>}
    </p>
  );
}
