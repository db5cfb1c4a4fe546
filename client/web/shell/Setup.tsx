/** Choosing a table's game, mode and bots. The choices come from the host, and are remembered. */

import { useState } from "preact/hooks";
import { request } from "../net/index.ts";
import type { Setup } from "../protocol/requests.ts";
import type { GameInfo } from "../protocol/screen.ts";
import { changeGameSettings, gameSettings } from "../settings.ts";
import { Segments, Switch } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { attempt } from "./asking.ts";
import { OptionField } from "./OptionField.tsx";
import { isIgnoredAmong, withDefaults, withoutDefaults } from "./options.ts";
import { gameChoices, gameInfo, levels, noMaster } from "./wording.tsx";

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
  };
  const last = gameSettings(name).setup as Choices | undefined;
  return modes.some(({ key }) => key === last?.mode) ? { ...usual, ...last } : usual;
}

function asChosen(setup: Choices): Choices {
  const level = levels().some(([offered]) => offered === setup.level) ? setup.level : "steady";
  return { ...setup, level, options: withoutDefaults(gameInfo(setup.game).options, setup.options) };
}

interface Props {
  how: "open" | "configure";
  start: Choices;
  onClose: () => void;
}

export function SetupSheet({ how, start, onClose }: Props) {
  const [setup, setSetup] = useState(() => asChosen(start));
  const change = (part: Partial<Choices>) => setSetup({ ...setup, ...part });
  const game = gameInfo(setup.game);
  const mode = game.modes.find(({ key }) => key === setup.mode)!;
  const daily = mode.key === "daily";
  const free = game.options.filter(({ key }) => mode.free.includes(key));
  const chosen = Object.entries(setup.options).filter(([key]) => mode.free.includes(key));
  // Every option is sent, so that the table gets just what the form shows.
  const options = withDefaults(game.options, { ...mode.options, ...Object.fromEntries(chosen) });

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
          onChange={(name) => setSetup(asChosen(rememberedSetup(gameInfo(name))))}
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
        {free.map((option) => (
          <fieldset
            key={`${game.name} ${option.key}`}
            class="stack"
            disabled={isIgnoredAmong(option, options)}
          >
            <OptionField
              option={option}
              value={options[option.key]}
              onChange={(value) => change({ options: { ...setup.options, [option.key]: value } })}
            />
          </fieldset>
        ))}
        {daily
          ? <p class="muted">The Daily's bots are Sharp, so that results compare.</p>
          : (
            <div class="field">
              Bots
              <Segments
                label="Bots' level"
                value={setup.level}
                choices={levels()}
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
