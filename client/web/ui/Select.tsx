import type { Choosing } from "./controls.tsx";

interface Props<T> extends Choosing<T> {
  /** The choice explains itself, so the label is only spoken. */
  bare?: boolean;
}

/** One of many choices. */
export function Select<T>({ label, value, choices, onChange, bare }: Props<T>) {
  return (
    <label class="field">
      {!bare && label}
      <select
        aria-label={label}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
      >
        {choices.map(([choice, text], n) => (
          <option key={n} selected={choice === value}>{text}</option>
        ))}
      </select>
    </label>
  );
}
