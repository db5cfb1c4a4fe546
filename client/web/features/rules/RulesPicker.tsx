/** Choosing a game's rules: by name, and then option by option. */

import type { GameInfo, Options, Ruleset } from "../../protocol/screen.ts";
import { OptionFields } from "./OptionField.tsx";
import { only, rulesetFor, whyClash } from "../../games/options.ts";
import { SavedRules } from "./SavedRules.tsx";

export interface Rules {
  options: Options;
  /** The name that was last picked. The host drops it if the options no longer fit it. */
  rules_name: string | null;
}

const USUAL: Ruleset = {
  name: "The usual game",
  help: "No variants.",
  options: {},
  saved_by: null,
};

interface Props {
  game: GameInfo;
  value: Rules;
  onChange: (rules: Rules) => void;
  /** The keys of options that are set elsewhere. */
  fixed?: readonly string[];
}

export default function RulesPicker({ game, value, onChange, fixed = [] }: Props) {
  const isFree = (key: string) => !fixed.includes(key);
  const options = only(value.options, isFree);
  const named = game.rulesets
    .map((ruleset) => ({ ...ruleset, options: only(ruleset.options, isFree) }))
    .filter((ruleset) => Object.keys(ruleset.options).length);
  const rulesets = [USUAL, ...named];
  const picked = rulesetFor(game.options, options, rulesets, value.rules_name);
  const inGroup = (name: string) =>
    game.options.filter(({ key, group }) => group === name && isFree(key));
  /** A size or a length that was set by hand outlasts a change of rules, if it can. */
  const pick = ({ name, options: its }: Ruleset) => {
    const byHand = only(
      options,
      (key) => inGroup("").some((o) => o.key === key) && options[key] !== picked?.options[key],
    );
    const both = { ...byHand, ...its };
    onChange({ options: whyClash(game, both) ? its : both, rules_name: name });
  };
  const groups = [...new Set(game.options.map(({ group }) => group))].filter(Boolean).sort();
  const fields = (group: string) => (
    <OptionFields
      game={game}
      shown={inGroup(group)}
      given={options}
      onChange={(options) => onChange({ ...value, options })}
    />
  );
  return (
    <>
      <div class="field">
        Rules
        <div class="modes" role="radiogroup" aria-label="Rules">
          {rulesets.map((ruleset) => (
            <label key={ruleset.name}>
              <input
                type="radio"
                name="rules"
                checked={ruleset === picked}
                onChange={() => pick(ruleset)}
              />
              <b dir="auto">{ruleset.name}</b>
              <small class={ruleset.saved_by ? "brief" : ""}>{ruleset.help}</small>
            </label>
          ))}
        </div>
      </div>
      {fields("")}
      <div>
        {groups.map((group) => {
          const changed = inGroup(group).filter(({ key }) => key in options).length;
          return (
            <details key={`${game.name} ${group}`} class="fold option-group">
              <summary>
                {group} {changed > 0 && <span class="chip">{changed} changed</span>}
              </summary>
              <div class="stack">{fields(group)}</div>
            </details>
          );
        })}
      </div>
      <SavedRules
        game={game}
        options={options}
        picked={picked}
        begunAs={named.find(({ name, saved_by }) => saved_by && name === value.rules_name)?.name}
        onSaved={(rules_name) => onChange({ options, rules_name })}
      />
    </>
  );
}
