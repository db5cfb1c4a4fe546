/** One of a game's options: a switch, a number, or a number that can be switched off. */

import { useState } from "preact/hooks";
import type { Option, Value } from "../protocol/screen.ts";
import { Switch } from "../ui/controls.tsx";
import { IconButton } from "../ui/Icon.tsx";

interface Props<T> {
  option: Option;
  value: T;
  onChange: (value: T) => void;
}

function Stepper({ option: { label, limits }, value, onChange }: Props<number>) {
  const [low, high] = limits!;
  const step = high - low > 100 ? 50 : 1;
  // What is being typed may not be a number yet, and the form will not go until it is one.
  const [typed, setTyped] = useState<string | null>(null);
  const nudge = (by: number) => () => {
    setTyped(null);
    onChange(Math.min(high, Math.max(low, Math.round(value / step) * step + by)));
  };
  return (
    <span class="stepper">
      <IconButton icon="minus" label={`${label}: less`} onClick={nudge(-step)} />
      <input
        type="number"
        aria-label={label}
        required
        min={low}
        max={high}
        value={typed ?? value}
        onInput={({ currentTarget: input }) => {
          setTyped(input.value);
          if (input.validity.valid) onChange(input.valueAsNumber);
        }}
      />
      <IconButton icon="plus" label={`${label}: more`} onClick={nudge(step)} />
    </span>
  );
}

export function OptionField({ option, value, onChange }: Props<Value>) {
  const { label, help, limits, suggested } = option;
  if (!limits) return <Switch label={label} help={help} checked={!!value} onChange={onChange} />;
  const stepper = typeof value === "number" && (
    <Stepper option={option} value={value} onChange={onChange} />
  );
  if (option.default !== null) {
    return (
      <div class="row">
        <p>
          {label}
          <small>{help}</small>
        </p>
        {stepper}
      </div>
    );
  }
  const toggle = (on: boolean) => onChange(on ? suggested ?? limits[0] : null);
  return (
    <>
      <Switch label={label} help={help} checked={value !== null} onChange={toggle} />
      {stepper}
    </>
  );
}
