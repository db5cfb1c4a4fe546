/** The frames that a night's pages are made of. */

import type { ComponentChildren, RenderableProps } from "preact";

export function Section({ title, children }: RenderableProps<{ title: string }>) {
  return (
    <section class="stack" aria-label={title}>
      <h2 class="overline">{title}</h2>
      <div class="panel rows">{children}</div>
    </section>
  );
}

/** One table in a list of them. `state` goes beside its name. */
export function TableBox(
  { name, state, children }: RenderableProps<{ name: string; state: ComponentChildren }>,
) {
  return (
    <div class="night-table" role="group" aria-label={name}>
      <header>
        <h3>{name}</h3>
        {state}
      </header>
      {children}
    </div>
  );
}
