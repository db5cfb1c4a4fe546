/** What the rows of a list are made of. */

import type { ComponentChildren, RenderableProps } from "preact";
import { Avatar } from "./Avatar.tsx";
import { Icon } from "./Icon.tsx";

/** A row's words: a title, over any number of small lines. */
export function Lines({ title, notes }: { title: ComponentChildren; notes: ComponentChildren[] }) {
  return (
    <p>
      <b>{title}</b> {notes.map((note, n) => note && <small key={n}>{note}</small>)}
    </p>
  );
}

export function Person({ name, note, bot }: { name: string; note?: string; bot?: boolean }) {
  return (
    <>
      <Avatar name={name} bot={bot} />
      <p>
        <bdi class="name">{name}</bdi>
        {note && <small>{note}</small>}
      </p>
    </>
  );
}

/** With no `href` it leads nowhere, and has no arrow. */
export function LinkRow({ href, children }: RenderableProps<{ href?: string }>) {
  return <a class="row" href={href}>{children} {href && <Icon name="next" />}</a>;
}
