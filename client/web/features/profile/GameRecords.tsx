/** One player's records in one game: in all, for the Daily, and by mode and level of bots. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { attempt, request, useAnswer } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { PlayerRecord } from "../../protocol/replies.ts";
import { clearGameSettings } from "../../ui/settings.ts";
import { Page } from "../../ui/Page.tsx";
import { goTo, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { rulesLabel } from "../../games/labels.tsx";
import { unusualOptions } from "../../games/options.ts";
import { gameInfo } from "../../net/offered.ts";
import { Confirm } from "../../ui/Sheet.tsx";
import { toast } from "../../ui/toasts.tsx";
import { capital } from "../../words/english.ts";
import { isolated } from "../../words/catalogue.ts";
import { Calendar } from "../history/Calendar.tsx";
import { RecordFigures } from "./RecordFigures.tsx";

function Card({ record, children }: { record: PlayerRecord; children?: ComponentChildren }) {
  const { game, mode, options, level } = record;
  return (
    <section class="panel stack">
      <div class="row">
        <h2>
          {mode === "all" ? "All matches" : rulesLabel(record)}
          {options && <small>{unusualOptions(gameInfo(game), mode, options).join(" · ")}</small>}
        </h2>
        {level !== "all" && (
          <span class="chip">{level === "none" ? "No" : capital(level)} bots</span>
        )}
      </div>
      {children}
      <RecordFigures record={record} />
    </section>
  );
}

function StartAgain({ game, onReset }: { game: string; onReset: () => void }) {
  const { title } = gameInfo(game);
  const [confirming, setConfirming] = useState(false);
  function clearSettings() {
    clearGameSettings(game);
    toast(`This device's ${title} settings are back to the usual ones.`);
  }
  return (
    <div class="button-row">
      <button type="button" class="button" onClick={clearSettings}>Clear {title} settings</button>
      <button type="button" class="button danger" onClick={() => setConfirming(true)}>
        Reset my {title} record
      </button>
      {confirming && (
        <Confirm
          title={`Reset your ${title} record?`}
          action="Reset"
          onConfirm={() => attempt(request("reset_record", { game })).then(onReset)}
          onClose={() => setConfirming(false)}
        >
          Your figures for {title}{" "}
          start again from nothing. Other games, other people and past matches are left alone, and a
          Daily that you have played stays played.
        </Confirm>
      )}
    </div>
  );
}

export function GameRecords(
  { player, game: named, month }: { player: string; game: string; month?: string },
) {
  const { name: game, title } = gameInfo(named);
  const mine = player === useStore().screen!.me.player;
  const [resets, setResets] = useState(0);
  const { value, error } = useAnswer(() => request("get_totals", { player }), [player, resets]);
  const people = useAnswer(() => request("list_people"), []).value;
  const name = mine
    ? "Your"
    : `${isolated(people?.find((one) => one.player === player)?.name ?? "")}'s`;
  const { total, parts = [] } = value?.find(({ total }) => total.game === game) ?? {};
  const daily = parts.find(({ mode }) => mode === "daily");
  return (
    <Page
      title={mine || people ? `${name} ${title}` : title}
      back={["Records", () => goTo("records", player)]}
    >
      {!value && <Waiting error={error} />}
      {value && !total && <p class="panel empty">No finished matches of {title} yet.</p>}
      {total && parts.length > 1 && <Card record={total} />}
      {daily && (
        <Card record={daily}>
          <Calendar
            game={game}
            player={player}
            month={month}
            onTurn={(to) => location.replace(linkTo("records", player, game, to))}
          />
        </Card>
      )}
      {parts.map((part, index) => part !== daily && <Card key={index} record={part} />)}
      {mine && <StartAgain game={game} onReset={() => setResets(resets + 1)} />}
    </Page>
  );
}
