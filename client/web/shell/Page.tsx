/** The frames that screens sit in. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { games } from "../games/index.ts";
import { CardFace } from "../table/index.ts";
import { IconButton } from "../ui/Icon.tsx";

/** A screen's heading. It takes the focus when the screen opens, which announces the change. */
export function Title({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current!.focus();
  }, []);
  return <h1 ref={heading} tabIndex={-1}>{children}</h1>;
}

interface PageProps {
  title: string;
  kind: string;
  back?: [label: string, go: () => void];
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, kind, back, tools, children }: PageProps) {
  return (
    <main class={`page felt ${kind}`}>
      <header class="page-bar">
        {back && <IconButton icon="back" label={back[0]} onClick={back[1]} />}
        <Title>{title}</Title>
        {tools}
      </header>
      <div class="page-body">{children}</div>
    </main>
  );
}

export function Fan({ cards }: { cards: readonly string[] }) {
  return (
    <span class="fan" aria-hidden="true">
      {cards.map((card, index) => (
        <span key={card} style={{ "--turn": index - (cards.length - 1) / 2 }}>
          <CardFace card={card} />
        </span>
      ))}
    </span>
  );
}

export function Emblem({ game }: { game: string }) {
  return <Fan cards={games[game].emblem} />;
}

/** The front door: one panel under the name. */
export function Door({ children }: { children: ComponentChildren }) {
  return (
    <main class="page felt door">
      <header>
        <Fan cards={["TC", "JD", "QS", "KH", "AS"]} />
        <Title>Cardtable</Title>
        <p>Good cards, good company, fair deals.</p>
      </header>
      <div class="panel stack">{children}</div>
    </main>
  );
}

/** Stands in for an answer that has not come. */
export function Waiting({ error }: { error?: string }) {
  return error
    ? <p class="panel trouble" role="alert">{error}</p>
    : <p class="waiting" role="status">Loading…</p>;
}
