/** The sitting's tables: who sits where, and then how far each has got. */

import { useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { NightView, Sitter } from "../../protocol/screen.ts";
import { asking } from "../table/match.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { isolated, listed } from "../../words/catalogue.ts";
import { Action } from "./Action.tsx";
import { ownProgress } from "./news.ts";
import { Section } from "./Section.tsx";
import { Sides } from "./Sides.tsx";
import { aboutPar, tableState } from "./words.ts";

function StuckTable(
  { night, table, onClose }: { night: number; table: number; onClose: () => void },
) {
  const tell = (kind: "hurry_table" | "end_table") => async () =>
    await attempt(request(kind, { night, table })) && onClose();
  return (
    <Sheet title={`Table ${table}`} onClose={onClose}>
      <div class="rows">
        <Action
          label="Hurry the table"
          outcome="Any pause ends, and a bot stands in for whoever takes over 15 seconds."
          question={`Hurry table ${table} for the rest of its match?`}
          act={tell("hurry_table")}
        />
        <Action
          label="End the table"
          outcome="It is scored on what it has finished. With nothing finished, its people miss the sitting."
          question={`End table ${table} now?`}
          act={tell("end_table")}
        />
      </div>
    </Sheet>
  );
}

/** Draws each person as a button. Tapping two swaps them. */
function useSwapping(night: NightView) {
  const [first, pick] = useState<string | null>(null);
  function tap(player: string) {
    pick(first ? null : player);
    if (first && first !== player) {
      attempt(request("swap_people", { night: night.id, player: first, other: player }));
    }
  }
  return ({ player, name }: Sitter) => (
    <button
      key={player}
      type="button"
      class="button"
      aria-pressed={player === first}
      onClick={() => tap(player!)}
    >
      <bdi class="name">{name}</bdi>
    </button>
  );
}

export function Draw({ night }: { night: NightView }) {
  const here = useStore().screen!.table?.id;
  const [stuck, seeTo] = useState<number | null>(null);
  const swappable = useSwapping(night);
  const { plan, draw, sides, progress, par, you } = night;
  const maySwap = you.may.includes("swap_people");
  const mayWatch = !plan.duplicate && ownProgress(night)?.status !== "running";
  return (
    <Section title={progress.length ? "Tables" : "The draw"}>
      <div class="panel rows">
        {maySwap && (
          <small class="muted night-note">
            Tap two people to swap them{plan.format === "pairs" && ", with their partners"}. If
            anyone comes or goes, the draw is made afresh.
          </small>
        )}
        {night.repeats.length > 0 && (
          <p class="loss night-note" role="status">
            {plan.format === "pairs" ? "These have met before" : "These have been partners before"}:
            {" "}
            {night.repeats.map((names) => listed(names.map(isolated))).join("; ")}.
          </p>
        )}
        {draw.map(({ number, seats }) => {
          const state = progress.at(number - 1);
          const running = state?.status === "running";
          return (
            <div key={number} class="night-table" role="group" aria-label={`Table ${number}`}>
              <header>
                <h3>Table {number}</h3>
                {number === you.table && <span class="chip">Yours</span>}
                <small class={running ? "" : "muted"}>
                  {state && tableState(state, plan)}
                  {running && state.hurried && " · hurried"}
                </small>
                {running && mayWatch && state.id !== here && (
                  <IconButton
                    icon="eye"
                    label={`Watch table ${number}`}
                    onClick={asking("watch", { table: state.id })}
                  />
                )}
                {running && you.may.includes("end_table") && (
                  <IconButton
                    icon="flag"
                    label={`Hurry or end table ${number}`}
                    onClick={() => seeTo(number)}
                  />
                )}
              </header>
              <Sides
                seats={seats}
                sides={sides}
                totals={state?.totals}
                person={maySwap ? swappable : undefined}
              />
              {running && state.waiting_for.length > 0 && (
                <small class="loss">Waiting for {listed(state.waiting_for.map(isolated))}</small>
              )}
            </div>
          );
        })}
        {night.par_level && (
          <div class="night-table" role="group" aria-label="Par">
            <header>
              <h3>Par</h3>
              <small>{par && tableState(par, plan)}</small>
            </header>
            <small class="muted">
              {aboutPar(night.par_level)} Scores stay hidden until every table has finished.
            </small>
          </div>
        )}
      </div>
      {stuck && progress.at(stuck - 1)?.status === "running" && (
        <StuckTable
          night={night.id}
          table={stuck}
          onClose={() => seeTo(null)}
        />
      )}
    </Section>
  );
}
