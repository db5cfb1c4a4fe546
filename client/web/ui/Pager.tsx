import type { RenderableProps } from "preact";
import { IconButton } from "./Icon.tsx";

interface Props {
  labels: [before: string, after: string];
  atFirst?: boolean;
  atLast: boolean;
  onStep: (by: 1 | -1) => void;
}

/** A day, a month or a deal, between buttons for the one before and the one after. */
export function Pager({ labels, atFirst, atLast, onStep, children }: RenderableProps<Props>) {
  return (
    <div class="pager">
      <IconButton icon="back" label={labels[0]} barred={atFirst} onClick={() => onStep(-1)} />
      {children}
      <IconButton icon="next" label={labels[1]} barred={atLast} onClick={() => onStep(1)} />
    </div>
  );
}
