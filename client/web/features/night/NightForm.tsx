/** Opening a night. The host says what each game allows, and how long the night would take. */

import { useRef, useState } from "preact/hooks";
import { attempt, request, useAnswer } from "../../ui/asking.ts";
import type { NightEstimate } from "../../protocol/replies.ts";
import type { NightSetup, Setup } from "../../protocol/requests.ts";
import type { GameInfo } from "../../protocol/screen.ts";
import type { FunctionComponent } from "preact";
import { goTo } from "../../ui/route.ts";
import { gameChoices, levelChoices, rulesName } from "../../games/labels.tsx";
import { gameInfo, hostLevels } from "../../net/offered.ts";
import { Segments, Switch } from "../../ui/controls.tsx";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../words/catalogue.ts";
import { duration } from "./words.ts";

type Limits = readonly [number, number];
type Rules = Required<Pick<Setup, "options" | "rules_name">>;

interface Controls {
  Stepper: FunctionComponent<{
    option: { label: string; limits: Limits };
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

interface FieldsProps extends Controls {
  game: GameInfo;
  estimate: NightEstimate;
  choices: Choices;
  change: (part: Partial<Choices>) => void;
}

function Fields({ game, estimate, choices, change, Stepper, RulesPicker }: FieldsProps) {
  const { format, duplicate, level, hints, options, rules_name } = choices;
  const { plan, formats, largest, par_level } = estimate;
  const count = (key: "sittings" | "rounds" | "largest", label: string, limits: Limits) => (
    <div class="row night-count">
      <p>
        {label}
        <small>{t(`night-${key}-help`)}</small>
      </p>
      <Stepper
        option={{ label, limits }}
        value={key === "sittings" ? choices[key] : choices[key] ?? plan[key]}
        whyNot={() => undefined}
        onChange={(value) => change({ [key]: value })}
      />
    </div>
  );
  const rounds = game.options.find(({ key }) => key === "rounds")!;
  return (
    <>
      {formats.length > 1 && (
        <div class="field">
          <Segments
            label={t("night-format")}
            value={format}
            choices={formats.map((each) => [each, t(`night-format-${each}`)] as const)}
            onChange={(format) => change({ format })}
          />
          <small>{t(`night-about-${format}`)}</small>
        </div>
      )}
      <div class="field">
        <Segments
          label={t("night-deals")}
          value={duplicate}
          choices={[[false, t("night-straight")], [true, t("night-duplicate")]]}
          onChange={(duplicate) => change({ duplicate })}
        />
        <small>
          {t(duplicate ? "night-about-duplicate" : "night-about-straight")}{" "}
          {duplicate && t("night-par-players", { level: par_level })}
        </small>
      </div>
      {count("sittings", t("night-sittings"), SITTINGS)}
      {count("rounds", t("night-rounds", { game: game.name }), rounds.limits!)}
      {largest && count("largest", t("night-largest"), largest)}
      <details class="fold">
        <summary>
          {t("night-rules")}{" "}
          {rules_name && plan.rules_name && (
            <bdi class="chip">{rulesName(plan.game, plan.rules_name)}</bdi>
          )}
        </summary>
        <div class="stack">
          <RulesPicker
            game={game}
            value={{ options, rules_name }}
            onChange={change}
            fixed={setByNight(game, estimate)}
          />
          <div class="field">
            {t("night-level")}
            <Segments
              label={t("night-level")}
              value={level}
              choices={levelChoices(hostLevels())}
              onChange={(level) => change({ level })}
            />
          </div>
          <Switch
            label={t("night-hints")}
            help={t("night-hints-help")}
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
      <Segments
        label={t("night-game")}
        value={game}
        choices={gameChoices()}
        onChange={changeGame}
      />
      {estimate && (
        <Fields
          {...controls}
          game={gameInfo(game)}
          estimate={estimate}
          choices={choices}
          change={change}
        />
      )}
      <Switch label={t("night-playing-too")} checked={playing} onChange={setPlaying} />
      <div class="pinned">
        <p class="trouble" role="alert">{error}</p>
        <Button type="submit" look="primary large">
          {t("night-open")}
          {estimate && !error && (
            <small role="status">{t("night-length", duration(estimate.minutes))}</small>
          )}
        </Button>
      </div>
    </form>
  );
}
