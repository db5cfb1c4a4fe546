/** Form controls, built on native inputs so that keyboards and screen readers know them. */

import { useId } from "preact/hooks";

interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, help, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export type Choice<T> = readonly [value: T, text: string, help?: string, disabled?: boolean];

export interface Choosing<T> {
  label: string;
  value: T;
  choices: readonly Choice<T>[];
  onChange: (value: T) => void;
}

function Radios<T>({ look, label, value, choices, onChange }: Choosing<T> & { look: string }) {
  const name = useId();
  return (
    <div class={`radios ${look}`} role="radiogroup" aria-label={label}>
      {choices.map(([choice, text, help, disabled]) => (
        <label key={`${choice}`}>
          <input
            type="radio"
            name={name}
            checked={choice === value}
            disabled={disabled}
            onChange={() => onChange(choice)}
          />
          <span dir="auto">{text}</span>
          {help && <small>{help}</small>}
        </label>
      ))}
    </div>
  );
}

/** One of a few choices, side by side. */
export const Segments = <T,>(props: Choosing<T>) => <Radios look="segments" {...props} />;

/** One of several choices, each of which may have a line about it. */
export const Boxes = <T,>(props: Choosing<T>) => <Radios look="boxes" {...props} />;
