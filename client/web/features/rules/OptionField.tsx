/** One of a game's options: a switch, a word, a number, or a number that can be switched off. */

import { useState } from "preact/hooks";
import type { GameInfo, Option, Options, Value } from "../../protocol/screen.ts";
import { Switch } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { chosen, ignoredBecause, whyClash, withDefaults } from "../../games/options.ts";

interface Props<T, O = Option> {
  option: O;
  value: T;
  /** Why the other options rule this value out, if they do. */
  whyNot: (value: Value) => string | undefined;
  onChange: (value: T) => void;
}

type Counted = Pick<Option, "label" | "limits">;

function neighbours({ limits }: Counted, value: number): number[] {
  const [low, high] = limits!;
  const step = high - low > 100 ? 50 : 1;
  const near = Math.round(value / step) * step;
  return [Math.max(low, near - step), Math.min(high, near + step)];
}

export function Stepper({ option, value, whyNot, onChange }: Props<number, Counted>) {
  const { label, limits } = option;
  const [less, more] = neighbours(option, value);
  // What is being typed may not be a number yet, and the form will not go until it is one.
  const [typed, setTyped] = useState<string | null>(null);
  const nudge = (to: number) => () => {
    setTyped(null);
    if (!whyNot(to)) onChange(to);
  };
  return (
    <span class="stepper">
      <IconButton
        icon="minus"
        label={`${label}: less`}
        barred={!!whyNot(less)}
        onClick={nudge(less)}
      />
      <input
        type="number"
        aria-label={label}
        required
        min={limits![0]}
        max={limits![1]}
        value={typed ?? value}
        ref={(input) => input?.setCustomValidity(typed && whyNot(+typed) || "")}
        onInput={({ currentTarget: input }) => {
          input.setCustomValidity(whyNot(input.valueAsNumber) ?? "");
          setTyped(input.validity.valid ? null : input.value);
          if (input.validity.valid) onChange(input.valueAsNumber);
        }}
      />
      <IconButton
        icon="plus"
        label={`${label}: more`}
        barred={!!whyNot(more)}
        onClick={nudge(more)}
      />
    </span>
  );
}

function Words({ option: { key, label, choices }, value, whyNot, onChange }: Props<Value>) {
  return (
    <div class="field">
      {label}
      <div class="modes" role="radiogroup" aria-label={label}>
        {choices.map(({ word, label, help }) => (
          <label key={word}>
            <input
              type="radio"
              name={key}
              checked={word === value}
              disabled={!!whyNot(word)}
              onChange={() => onChange(word)}
            />
            <b>{label}</b>
            <small>{whyNot(word) ?? help}</small>
          </label>
        ))}
      </div>
    </div>
  );
}

function OptionField(props: Props<Value> & { note?: string }) {
  const { option, value, whyNot, onChange, note } = props;
  const { label, limits, suggested } = option;
  if (option.choices.length) return <Words {...props} />;
  if (!limits) {
    const why = whyNot(!value);
    const help = note ?? why ?? option.help;
    return (
      <Switch label={label} help={help} checked={!!value} disabled={!!why} onChange={onChange} />
    );
  }
  const isNumber = typeof value === "number";
  const stepper = isNumber && <Stepper {...props} value={value} />;
  const help = note ??
    (isNumber && neighbours(option, value).map(whyNot).find(Boolean) || option.help);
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

interface FieldsProps {
  game: GameInfo;
  shown: readonly Option[];
  given: Options;
  /** It is never given options that clash. */
  onChange: (given: Options) => void;
}

export function OptionFields({ game, shown, given, onChange }: FieldsProps) {
  const values = withDefaults(game.options, given);
  const fields = shown.map((option) => {
    const cause = ignoredBecause(option, values)?.key;
    const other = game.options.find(({ key }) => key === cause);
    const changed = (value: Value) => ({ ...given, [option.key]: value });
    return (
      <fieldset key={`${game.name} ${option.key}`} class="stack" disabled={!!other}>
        <OptionField
          option={option}
          value={values[option.key]}
          note={other && `No effect while “${other.label}” is ${values[other.key] ? "on" : "off"}.`}
          whyNot={(value) => whyClash(game, changed(value))}
          onChange={(value) => onChange(chosen(game.options, changed(value)))}
        />
      </fieldset>
    );
  });
  return <>{fields}</>;
}
