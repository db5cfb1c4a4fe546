/** The frames that screens sit in. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon.tsx";
import type { Back } from "./route.ts";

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
  kind?: string;
  back?: Back;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, kind = "", back, tools, children }: PageProps) {
  return (
    <main class={`page felt ${kind}`}>
      <header class="page-bar">
        {back && <IconButton icon="back" label={back[0]} onClick={back[1]} />}
        <Title>{title}</Title>
        {tools && <div class="page-tools">{tools}</div>}
      </header>
      <div class="page-body stack">{children}</div>
    </main>
  );
}
