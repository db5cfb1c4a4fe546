import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: unknown;
  tiles: readonly { value: string; label: string; help?: string; disabled?: boolean }[];
  onChange: (value: string) => void;
}

/** One of several choices, each of which may have a line about it. */
export function Tiles({ label, value: chosen, tiles, onChange }: Props) {
  const name = useId();
  return (
    <div class="modes" role="radiogroup" aria-label={label}>
      {tiles.map(({ value, label, help, disabled }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            disabled={disabled}
            onChange={() => onChange(value)}
          />
          <b dir="auto">{label}</b>
          {help && <small>{help}</small>}
        </label>
      ))}
    </div>
  );
}
