import type { ComponentChildren } from "preact";
import { IconButton } from "./Icon.tsx";

interface Props {
  labels: [before: string, after: string];
  atLast: boolean;
  onStep: (by: 1 | -1) => void;
  children: ComponentChildren;
}

/** A day or a month, between buttons for the one before and the one after. */
export function DateStepper({ labels, atLast, onStep, children }: Props) {
  return (
    <div class="date-stepper">
      <IconButton icon="back" label={labels[0]} onClick={() => onStep(-1)} />
      {children}
      <IconButton
        icon="next"
        label={labels[1]}
        barred={atLast}
        onClick={() => atLast || onStep(1)}
      />
    </div>
  );
}
