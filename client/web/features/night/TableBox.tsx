import type { ComponentChildren, RenderableProps } from "preact";

/** One table in a list of them. `state` goes beside its name. */
export function TableBox(
  { name, state, children }: RenderableProps<{ name: string; state: ComponentChildren }>,
) {
  return (
    <div class="stack night-table" role="group" aria-label={name}>
      <header>
        <h3>{name}</h3>
        {state}
      </header>
      {children}
    </div>
  );
}
