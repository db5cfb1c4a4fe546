import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon.tsx";

interface Props {
  unit: "day" | "month";
  atLast: boolean;
  onStep: (by: 1 | -1) => void;
  children: ComponentChildren;
}

/** A day or a month, between buttons for the one before and the one after. */
export function Stepper({ unit, atLast, onStep, children }: Props) {
  return (
    <div class="date-stepper">
      <button
        type="button"
        class="button quiet round"
        aria-label={`The ${unit} before`}
        onClick={() => onStep(-1)}
      >
        <Icon name="back" />
      </button>
      {children}
      <button
        type="button"
        class="button quiet round"
        aria-label={`The ${unit} after`}
        aria-disabled={atLast}
        onClick={() => atLast || onStep(1)}
      >
        <Icon name="next" />
      </button>
    </div>
  );
}
