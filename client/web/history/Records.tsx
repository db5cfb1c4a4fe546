/** A player's figures for each game, mode and level of bots. */

import { useState } from "preact/hooks";
import { request, useStore } from "../net/index.ts";
import type { Friend, PlayerRecord } from "../protocol/replies.ts";
import { clearGameSettings } from "../settings.ts";
import { attempt, useAnswer } from "../shell/asking.ts";
import { Page } from "../shell/Page.tsx";
import { HOME } from "../shell/route.ts";
import { Waiting } from "../shell/Waiting.tsx";
import { dayLabel, gameChoices, gameInfo, modeLabel, unusualOptions } from "../shell/wording.tsx";
import { Segments } from "../ui/controls.tsx";
import { Confirm } from "../ui/Sheet.tsx";
import { toast } from "../ui/toasts.tsx";
import { capital, figure } from "../words.ts";
import { Figures } from "./Figures.tsx";
import { PlayerSelect } from "./PlayerSelect.tsx";

function Friends({ friends }: { friends: readonly Friend[] }) {
  const outOf = (won: number, played: number) => played ? `${won} of ${played}` : "–";
  return (
    <table class="score-table friends">
      <thead>
        <tr>
          <th scope="col">Friend</th>
          <th scope="col">Won with</th>
          <th scope="col">Won against</th>
        </tr>
      </thead>
      <tbody>
        {friends.map(({ player, name, beside, won_beside, against, won_against }) => (
          <tr key={player}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{outOf(won_beside, beside)}</td>
            <td>{outOf(won_against, against)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RecordCard({ record }: { record: PlayerRecord }) {
  const { game, mode, options, day, level, matches, wins, tally, friends } = record;
  const notes = day ? [dayLabel(day)] : options ? unusualOptions(game, mode, options) : [];
  return (
    <section class="panel stack">
      <div class="row">
        <h2>
          {modeLabel(game, mode)}
          <small>{notes.join(" · ")}</small>
        </h2>
        <span class="chip">{level === "none" ? "No" : capital(level)} bots</span>
      </div>
      <Figures
        of={{
          "Matches": matches,
          "Wins": wins,
          "Win rate": `${Math.round(100 * wins / (matches || 1))}%`,
          "Streak": record.streak,
          "Best streak": record.best_streak,
          "Best score": figure(record.best_score),
        }}
      />
      <dl class="counts">
        {Object.entries(tally).map(([label, count]) => (
          <div key={label}>
            <dt>{capital(label)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {friends.length > 0 && <Friends friends={friends} />}
    </section>
  );
}

export function Records() {
  const { me } = useStore().screen!;
  const [chosenGame, setGame] = useState<string>();
  const [player, setPlayer] = useState(me.player);
  const [resets, setResets] = useState(0);
  const [confirming, setConfirming] = useState(false);
  const { value, error } = useAnswer(() => request("get_records", { player }), [player, resets]);
  const { name: game, title } = gameInfo(chosenGame ?? value?.[0]?.game);
  const records = value?.filter((record) => record.game === game);

  async function reset() {
    setGame(game);
    await attempt(request("reset_record", { game }));
    setResets(resets + 1);
  }

  function clearSettings() {
    clearGameSettings(game);
    toast(`This device's ${title} settings are back to the usual ones.`);
  }

  return (
    <Page title="Records" back={HOME}>
      <div class="panel stack">
        <Segments
          label="Game"
          value={game}
          choices={gameChoices()}
          onChange={setGame}
        />
        <PlayerSelect value={player} onChange={setPlayer} />
      </div>
      {records?.map((record, index) => <RecordCard key={index} record={record} />) ?? (
        <Waiting error={error} />
      )}
      {records?.length === 0 && <p class="panel empty">No finished matches of {title} yet.</p>}
      {player === me.player && (
        <div class="button-row">
          <button type="button" class="button" onClick={clearSettings}>
            Clear {title} settings
          </button>
          <button type="button" class="button danger" onClick={() => setConfirming(true)}>
            Reset my {title} record
          </button>
        </div>
      )}
      {confirming && (
        <Confirm
          title={`Reset your ${title} record?`}
          action="Reset"
          onConfirm={reset}
          onClose={() => setConfirming(false)}
        >
          Your figures for {title}{" "}
          start again from nothing. Other games, other people and past matches are left alone, and a
          Daily that you have played stays played.
        </Confirm>
      )}
    </Page>
  );
}
