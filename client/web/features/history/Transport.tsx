/** A replay's controls. */

import { useLayoutEffect } from "preact/hooks";
import { games } from "../../games/index.ts";
import { gameInfo } from "../../net/offered.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { capital } from "../../words/english.ts";
import type { Playback } from "./playback.ts";

interface PickProps {
  label: string;
  value: number;
  choices: (readonly [number, string])[];
  onChange: (value: number) => void;
}

function Pick({ label, value, choices, onChange }: PickProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(+event.currentTarget.value)}
    >
      {choices.map(([choice, text]) => <option key={choice} value={choice}>{text}</option>)}
    </select>
  );
}

function useKeys({ nudge, togglePlay }: Playback) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (event.altKey || event.metaKey || target.closest("select, input, dialog")) return;
      if (event.key === "ArrowLeft") nudge(-1);
      if (event.key === "ArrowRight") nudge(1);
      if (event.key === " " && !target.closest("button, a")) togglePlay();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

export function Transport({ playback }: { playback: Playback }) {
  const { replay, views, round, step, seat, playing, jump, nudge, togglePlay } = playback;
  const { stepNumber, stepWord } = games[replay.game];
  const roundWord = capital(gameInfo(replay.game).round_word);
  const numbers = views.map((view) => stepNumber(view));
  const told = replay.steps[step].told || "The cards are dealt.";
  useKeys(playback);
  return (
    <div class="transport">
      <p class="told" role="status" dir="auto">{told}</p>
      <div class="scrubber">
        <IconButton icon="back" label="Step back" onClick={() => nudge(-1)} />
        <button
          type="button"
          class="button primary round"
          aria-label={playing ? "Pause" : "Play"}
          onClick={togglePlay}
        >
          <Icon name={playing ? "pause" : "play"} />
        </button>
        <IconButton icon="next" label="Step forward" onClick={() => nudge(1)} />
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={`Step ${step} of ${views.length - 1}`}
          max={views.length - 1}
          value={step}
          onInput={(event) => jump({ step: event.currentTarget.valueAsNumber })}
        />
      </div>
      <div class="picks">
        <Pick
          label={roundWord}
          value={round}
          choices={Array.from(
            { length: replay.rounds },
            (_, n) => [n + 1, `${roundWord} ${n + 1}`],
          )}
          onChange={(round) => jump({ round, step: 0 })}
        />
        <Pick
          label={capital(stepWord)}
          value={numbers[step]}
          choices={[...new Set(numbers)].map((n) => [n, n ? `${capital(stepWord)} ${n}` : "Deal"])}
          onChange={(number) => jump({ step: numbers.indexOf(number) })}
        />
        <Pick
          label="Watch from"
          value={seat}
          choices={replay.players.map(({ name }, seat) => [seat, name])}
          onChange={(seat) => jump({ seat })}
        />
      </div>
    </div>
  );
}
