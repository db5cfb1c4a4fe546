/** Opening a night. The host says what each game allows, and how long the night would take. */

import { useRef, useState } from "preact/hooks";
import { attempt, request, useAnswer } from "../../ui/asking.ts";
import type { NightEstimate } from "../../protocol/replies.ts";
import type { NightSetup, Setup } from "../../protocol/requests.ts";
import type { GameInfo } from "../../protocol/screen.ts";
import type { FunctionComponent } from "preact";
import { goTo } from "../../ui/route.ts";
import { gameChoices, levelChoices } from "../../games/labels.tsx";
import { gameInfo, hostLevels } from "../../net/offered.ts";
import { Segments, Switch } from "../../ui/controls.tsx";
import { capital } from "../../words/english.ts";
import { aboutPar, duration } from "./words.ts";

type Rules = Required<Pick<Setup, "options" | "rules_name">>;

interface Controls {
  Stepper: FunctionComponent<{
    option: { label: string; limits: readonly [number, number] };
    value: number;
    whyNot: () => undefined;
    onChange: (value: number) => void;
  }>;
  RulesPicker: FunctionComponent<
    { game: GameInfo; value: Rules; onChange: (rules: Rules) => void; fixed: string[] }
  >;
}

type Choices =
  & Required<Omit<NightSetup, "setup">>
  & Required<Pick<Setup, "level" | "hints">>
  & Rules;

const USUAL: Choices = {
  format: "mixer",
  duplicate: false,
  sittings: 4,
  rounds: null,
  largest: null,
  level: "steady",
  hints: true,
  options: {},
  rules_name: null,
};
const SITTINGS = [1, 50] as const;
const FORMATS = {
  mixer: "A new partner in each sitting.",
  pairs: "People choose a partner, and keep them all night.",
};

function setupOf(
  game: string,
  { options, rules_name, level, hints, ...night }: Choices,
): NightSetup {
  return { ...night, setup: { game, mode: "house", options, rules_name, level, hints } };
}

/** The options that the night sets itself, and those that its fixed length leaves with no effect. */
function setByNight({ options }: GameInfo, { largest }: NightEstimate): string[] {
  const idle = options.filter(({ ignored_when }) =>
    ignored_when.some(({ key }) => key === "rounds")
  );
  return ["rounds", ...idle.map(({ key }) => key), ...largest ? ["seats", "decks"] : []];
}

interface CountProps extends Pick<Controls, "Stepper"> {
  label: string;
  help: string;
  limits: readonly [number, number];
  value: number;
  onChange: (value: number) => void;
}

function Count({ label, help, limits, value, onChange, Stepper }: CountProps) {
  return (
    <div class="row">
      <p>
        {label}
        <small>{help}</small>
      </p>
      <Stepper
        option={{ label, limits }}
        value={value}
        whyNot={() => undefined}
        onChange={onChange}
      />
    </div>
  );
}

interface FieldsProps extends Controls {
  game: GameInfo;
  estimate: NightEstimate;
  choices: Choices;
  change: (part: Partial<Choices>) => void;
}

function Fields({ game, estimate, choices, change, Stepper, RulesPicker }: FieldsProps) {
  const { format, duplicate, sittings, level, hints, rules_name } = choices;
  const { plan, formats, largest, par_level } = estimate;
  return (
    <>
      {formats.length > 1 && (
        <div class="field">
          <Segments
            label="Format"
            value={format}
            choices={formats.map((each) => [each, capital(each)] as const)}
            onChange={(format) => change({ format })}
          />
          <small>{FORMATS[format]}</small>
        </div>
      )}
      <div class="field">
        <Segments
          label="Deals"
          value={duplicate}
          choices={[[false, "Straight"], [true, "Duplicate"]]}
          onChange={(duplicate) => change({ duplicate })}
        />
        <small>
          {duplicate
            ? `Every table gets the same cards, and you are scored against whoever held yours. ${
              aboutPar(par_level)
            }`
            : "Each table has its own cards."}
        </small>
      </div>
      <Count
        Stepper={Stepper}
        label="Sittings"
        help="A new draw for each."
        limits={SITTINGS}
        value={sittings}
        onChange={(sittings) => change({ sittings })}
      />
      <Count
        Stepper={Stepper}
        label={`${capital(game.round_word)}s`}
        help="In each sitting."
        limits={game.options.find(({ key }) => key === "rounds")!.limits!}
        value={choices.rounds ?? plan.rounds}
        onChange={(rounds) => change({ rounds })}
      />
      {largest && (
        <Count
          Stepper={Stepper}
          label="Largest table"
          help="Bots fill any gaps."
          limits={largest}
          value={choices.largest ?? plan.largest}
          onChange={(largest) => change({ largest })}
        />
      )}
      <details class="fold">
        <summary>
          Rules and bots{" "}
          {rules_name && plan.rules_name && <bdi class="chip">{plan.rules_name}</bdi>}
        </summary>
        <div class="stack">
          <RulesPicker
            game={game}
            value={{ options: choices.options, rules_name }}
            onChange={change}
            fixed={setByNight(game, estimate)}
          />
          <div class="field">
            Bots
            <Segments
              label="Bots' level"
              value={level}
              choices={levelChoices(hostLevels())}
              onChange={(level) => change({ level })}
            />
          </div>
          <Switch
            label="Hints"
            help="Everyone sees when one is taken."
            checked={hints}
            onChange={(hints) => change({ hints })}
          />
        </div>
      </details>
    </>
  );
}

export function NightForm({ onDone, ...controls }: Controls & { onDone: () => void }) {
  const [game, setGame] = useState(gameInfo(undefined).name);
  const [choices, setChoices] = useState(USUAL);
  const [playing, setPlaying] = useState(true);
  const change = (part: Partial<Choices>) => setChoices({ ...choices, ...part });
  // Any game can be a mixer, and the answer says whether it could be pairs.
  const asked = setupOf(game, { ...choices, format: "mixer" });
  const { value, error } = useAnswer(() => request("estimate_night", { night: asked }), [
    JSON.stringify(asked),
  ]);
  // The fields stay up after a refusal, so that its cause can be put right.
  const last = useRef(value);
  last.current = value ?? last.current;
  const estimate = last.current?.plan.game === game ? last.current : undefined;

  function changeGame(name: string) {
    setGame(name);
    change({ options: {}, rules_name: null, rounds: null, largest: null });
  }

  async function submit(event: Event) {
    event.preventDefault();
    const format = estimate?.formats.includes(choices.format) ? choices.format : "mixer";
    const night = setupOf(game, { ...choices, format });
    if (!await attempt(request("open_night", { night, playing }))) return;
    onDone();
    goTo();
  }

  return (
    <form class="stack setup night-form" onSubmit={submit}>
      <Segments label="Game" value={game} choices={gameChoices()} onChange={changeGame} />
      {estimate && (
        <Fields
          {...controls}
          game={gameInfo(game)}
          estimate={estimate}
          choices={choices}
          change={change}
        />
      )}
      <Switch label="I am playing too" checked={playing} onChange={setPlaying} />
      <div class="pinned">
        <p class="trouble" role="alert">{error}</p>
        <button type="submit" class="button primary large">
          Open the night
          {estimate && !error && <small role="status">About {duration(estimate.minutes)}</small>}
        </button>
      </div>
    </form>
  );
}
