/** Things to do. Each unfolds where it is, since a night may be shown in a sheet already. */

import type { ComponentChildren, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Lines, Person } from "../../ui/Row.tsx";
import { t } from "../../words/catalogue.ts";

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

export function Unfolded({ children }: { children: ComponentChildren }) {
  return <div ref={reveal} class="stack night-unfolded">{children}</div>;
}

interface Props {
  label: string;
  /** What it does, in a sentence or two. */
  outcome?: string;
  /** Asked first, if it cannot be undone. */
  question?: string;
  act?: () => unknown;
}

export function Question({ label, outcome, question, act, close }: Props & { close: () => void }) {
  function agree() {
    close();
    act!();
  }
  return (
    <Unfolded>
      <p role="alert">
        <b>{question}</b> {outcome}
      </p>
      <div class="button-row">
        <Button onClick={close}>{t("common-cancel")}</Button>
        <Button look="danger" onClick={agree}>{label}</Button>
      </div>
    </Unfolded>
  );
}

/** A row of a list. With `children`, those are what a tap unfolds. */
export function Action({ label, outcome, question, act, children }: RenderableProps<Props>) {
  const [open, setOpen] = useState(false);
  const unfolds = question || children;
  return (
    <div class="night-action">
      <button
        type="button"
        class="row"
        aria-expanded={unfolds ? open : undefined}
        onClick={unfolds ? () => setOpen(!open) : act}
      >
        <Lines title={label} notes={[outcome]} />
      </button>
      {open && children && <Unfolded>{children}</Unfolded>}
      {open && question && <Question {...{ label, question, act }} close={() => setOpen(false)} />}
    </div>
  );
}

interface PersonProps {
  name: string;
  note?: string;
  expanded?: boolean;
  onClick?: () => unknown;
}

export function PersonRow({ name, note, expanded, onClick }: PersonProps) {
  const Row = onClick ? "button" : "div";
  return (
    <Row class="row night-person" aria-expanded={expanded} onClick={onClick}>
      <Person name={name} note={note} />
    </Row>
  );
}
