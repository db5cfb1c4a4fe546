/** Choosing a table's game, mode and bots. The choices come from the host, and are remembered. */

import { useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import type { Setup } from "../../protocol/requests.ts";
import type { GameInfo } from "../../protocol/screen.ts";
import { changeGameSettings, gameSettings } from "../../ui/settings.ts";
import { Segments, Switch } from "../../ui/controls.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";
import { OptionFields } from "./OptionField.tsx";
import { chosen, only } from "../../games/options.ts";
import { gameChoices, levelChoices } from "../../games/labels.tsx";
import { gameInfo, hostLevels, noMaster } from "../../net/offered.ts";

export const RulesPicker = onDemand(() => import("./RulesPicker.tsx"));

type Choices = Required<Setup>;

const LEVEL_HELP: Record<string, string> = {
  casual: "Plays for fun, and makes mistakes.",
  steady: "Plays soundly, with the odd slip.",
  sharp: "Counts the cards, and never slips.",
  master: "Plays out thousands of deals before each move.",
};
const OUTSIDE_HELP = "Someone's own program, which this host runs.";

export function rememberedSetup({ name, modes }: GameInfo): Choices {
  const usual: Choices = {
    game: name,
    mode: modes[0].key,
    options: {},
    level: "steady",
    hints: true,
    day: null,
    rules_name: null,
  };
  const last = gameSettings(name).setup as Choices | undefined;
  return modes.some(({ key }) => key === last?.mode) ? { ...usual, ...last } : usual;
}

function asOffered(setup: Choices): Choices {
  const level = levelChoices(hostLevels()).some(([offered]) => offered === setup.level)
    ? setup.level
    : "steady";
  return { ...setup, level };
}

interface Props {
  how: "open" | "configure";
  start: Choices;
  onClose: () => void;
}

export function SetupSheet({ how, start, onClose }: Props) {
  const [setup, setSetup] = useState(() => asOffered(start));
  const change = (part: Partial<Choices>) => setSetup({ ...setup, ...part });
  const game = gameInfo(setup.game);
  const mode = game.modes.find(({ key }) => key === setup.mode)!;
  const daily = mode.key === "daily";
  const isFree = (key: string) => mode.free.includes(key);
  const options = chosen(game.options, only(setup.options, isFree));

  async function submit(event: Event) {
    event.preventDefault();
    const done = await attempt(
      request(how, { setup: { ...setup, options, day: daily ? setup.day : null } }),
    );
    if (!done) return;
    if (!daily) changeGameSettings(game.name, { setup: { ...setup, day: null } });
    onClose();
  }

  return (
    <Sheet title={how === "open" ? "New table" : "Change the game"} onClose={onClose}>
      <form class="stack setup" onSubmit={submit}>
        <Segments
          label="Game"
          value={game.name}
          choices={gameChoices()}
          onChange={(name) => setSetup(asOffered(rememberedSetup(gameInfo(name))))}
        />
        <div class="modes" role="radiogroup" aria-label="Mode">
          {game.modes.map(({ key, label, help }) => (
            <label key={key}>
              <input
                type="radio"
                name="mode"
                checked={key === mode.key}
                onChange={() => change({ mode: key })}
              />
              <b>{label}</b>
              <small>{help}</small>
            </label>
          ))}
        </div>
        {mode.key === "house"
          ? (
            <RulesPicker
              game={game}
              value={{ options, rules_name: setup.rules_name }}
              onChange={change}
            />
          )
          : (
            <OptionFields
              game={game}
              shown={game.options.filter(({ key }) => isFree(key))}
              given={options}
              onChange={(options) => change({ options })}
            />
          )}
        {daily
          ? <p class="muted">The Daily's bots are Sharp, so that results compare.</p>
          : (
            <div class="field">
              Bots
              <Segments
                label="Bots' level"
                value={setup.level}
                choices={levelChoices(hostLevels())}
                onChange={(level) => change({ level })}
              />
              <small>
                {setup.level === "master" && noMaster() || LEVEL_HELP[setup.level] || OUTSIDE_HELP}
              </small>
            </div>
          )}
        {!mode.coached && (
          <Switch
            label="Hints"
            help="Everyone sees when one is taken."
            checked={setup.hints}
            onChange={(hints) => change({ hints })}
          />
        )}
        <div class="pinned">
          <button type="submit" class="button primary large">
            {how === "open" ? "Open table" : "Save"}
          </button>
        </div>
      </form>
    </Sheet>
  );
}
