import type { RenderableProps } from "preact";

/** A panel under a heading. `kind` is the class that lays out what it holds. */
export function Section(
  { title, kind = "rows", children }: RenderableProps<{ title: string; kind?: string }>,
) {
  return (
    <section class="stack" aria-label={title}>
      <h2 class="overline">{title}</h2>
      <div class={`panel ${kind}`}>{children}</div>
    </section>
  );
}
