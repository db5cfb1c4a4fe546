/** One of a game's options: a switch, a word, a number, or a number that can be switched off. */

import { useState } from "preact/hooks";
import type { GameInfo, Option, Options, Value } from "../../protocol/screen.ts";
import { Boxes, type Choice, Switch } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import {
  chosen,
  ignoredBecause,
  optionLabel,
  whyClash,
  withDefaults,
} from "../../games/options.ts";
import { lookUp, t } from "../../words/catalogue.ts";

interface Props<T, O> {
  option: O;
  value: T;
  /** Why the other options rule this value out, if they do. */
  whyNot: (value: Value) => string | undefined;
  onChange: (value: T) => void;
}

type Counted = Pick<Option, "limits"> & { label: string };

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
  const nudge = (icon: "minus" | "plus", label: string, to: number) => {
    const go = () => {
      setTyped(null);
      onChange(to);
    };
    return <IconButton icon={icon} label={label} barred={!!whyNot(to)} onClick={go} />;
  };
  return (
    <span class="stepper">
      {nudge("minus", t("rules-less", { label }), less)}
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
      {nudge("plus", t("rules-more", { label }), more)}
    </span>
  );
}

function OptionField(props: Props<Value, Option & Counted & { help: string }> & { note?: string }) {
  const { option, value, whyNot, onChange, note } = props;
  const { key, label, limits, suggested } = option;
  if (option.choices.length) {
    const choices = option.choices.map((word): Choice<Value> => {
      const why = whyNot(word);
      const help = why ?? lookUp(`option-${key}-${word}-help`);
      return [word, lookUp(`option-${key}-${word}`), help, !!why];
    });
    return (
      <div class="field">
        {label}
        <Boxes label={label} value={value} choices={choices} onChange={onChange} />
      </div>
    );
  }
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
    const label = optionLabel(game.name, option.key);
    const help = option.choices.length
      ? ""
      : lookUp(`option-${option.key}-help`, { game: game.name });
    const changed = (value: Value) => ({ ...given, [option.key]: value });
    return (
      <fieldset key={`${game.name} ${option.key}`} class="stack" disabled={!!cause}>
        <OptionField
          option={{ ...option, label, help }}
          value={values[option.key]}
          note={cause &&
            t("rules-no-effect", { option: optionLabel(game.name, cause), on: !!values[cause] })}
          whyNot={(value) => whyClash(game, changed(value))}
          onChange={(value) => onChange(chosen(game.options, changed(value)))}
        />
      </fieldset>
    );
  });
  return <>{fields}</>;
}
