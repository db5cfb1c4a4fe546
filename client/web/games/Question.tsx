import type { ComponentChildren } from "preact";

/** One of the usual questions, which opens to show its answer. */
export function Question({ asked, children }: { asked: string; children: ComponentChildren }) {
  return (
    <details class="fold">
      <summary>{asked}</summary>
      <p>{children}</p>
    </details>
  );
}
