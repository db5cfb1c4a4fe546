/** The frames that screens sit in. */

import type { ComponentChildren, RenderableProps } from "preact";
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

interface BarProps {
  title: ComponentChildren;
  back?: Back;
  tools?: ComponentChildren;
}

export function PageBar({ title, back, tools }: BarProps) {
  return (
    <header class="page-bar">
      {back && <IconButton icon="back" label={back[0]} onClick={back[1]} />}
      <Title>{title}</Title>
      {tools && <div class="page-tools">{tools}</div>}
    </header>
  );
}

export function Page(
  { kind = "", children, ...bar }: RenderableProps<BarProps & { kind?: string }>,
) {
  return (
    <main class={`page felt ${kind}`}>
      <PageBar {...bar} />
      <div class="page-body stack">{children}</div>
    </main>
  );
}
