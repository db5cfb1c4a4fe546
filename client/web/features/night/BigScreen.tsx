/** A night as the whole room sees it, on a big screen. */

import type { ComponentChildren } from "preact";
import type { NightView } from "../../protocol/screen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { InviteCode } from "../../ui/InviteCode.tsx";
import { listed, t } from "../../words/catalogue.ts";
import { percent, signed } from "../../words/figures.ts";
import { Fitted } from "./Fitted.tsx";
import { Sides } from "./Sides.tsx";
import { aboutPlan, awaited, howFar, namesOf, nightTitle, tableState, whoWon } from "./words.ts";

const MOST = { names: 40, seats: 48, places: 10 };

interface Someone {
  player: string;
  name: string;
}

/** Each by themselves or, in pairs, with their partner, if the two are `alike`. */
function couples<T extends Someone>(
  all: readonly T[],
  { people }: NightView,
  alike = (_: T, __: T) => true,
) {
  const chose = (one: T, other: T) =>
    people.some(({ player, partner }) => player === one.player && partner === other.player);
  const left = [...all];
  const groups = [];
  for (let one; (one = left.shift());) {
    const first = one;
    const at = left.findIndex((other) =>
      alike(first, other) && (chose(first, other) || chose(other, first))
    );
    groups.push(at < 0 ? [one] : [one, ...left.splice(at, 1)]);
  }
  return groups;
}

/** Whether a margin has parted two people with one score. */
const hasTieBreak = ({ standings }: NightView) =>
  standings.slice(1).some(({ place, percent }, above) =>
    place !== standings[above].place && standings[above].percent - percent < 1e-9
  );

function Arrivals({ night }: { night: NightView }) {
  return (
    <section class="panel">
      <h2>{t("night-signed-in", { count: night.people.length })}</h2>
      <Fitted kind="room-names" most={MOST.names}>
        {couples(night.people, night).map((group) => (
          <li key={group[0].player}>{listed(namesOf(group))}</li>
        ))}
      </Fitted>
    </section>
  );
}

function Tables({ night: { draw, sides, progress, plan } }: { night: NightView }) {
  return (
    <Fitted kind="room-tables" most={Math.floor(MOST.seats / sides.length)}>
      {draw.map(({ number: table, seats }) => {
        const state = progress.at(table - 1);
        const names = state?.waiting_for ?? [];
        return (
          <li key={table} class="panel" aria-label={t("night-table", { table })}>
            <h2>{t("night-table", { table })}</h2>
            <Sides seats={seats} sides={sides} totals={state?.totals} />
            {state && (
              <p class={names.length ? "loss" : state.status === "running" ? "" : "muted"}>
                {names.length ? t("night-waiting-for", { names }) : tableState(state, plan)}
              </p>
            )}
          </li>
        );
      })}
    </Fitted>
  );
}

function Places({ night, most, margins }: { night: NightView; most: number; margins?: boolean }) {
  return (
    <section class="panel" aria-label={t("night-standings")}>
      <Fitted kind="room-names room-places" most={most}>
        {couples(night.standings, night, (a, b) => a.place === b.place).map((group) => (
          <li key={group[0].player}>
            <span class="muted">{group[0].place}</span>
            <bdi>{listed(namesOf(group))}</bdi>
            <b>{percent(group[0].percent)}</b>
            {margins && <small class="muted">{signed(group[0].margin)}</small>}
          </li>
        ))}
      </Fitted>
    </section>
  );
}

export function BigScreen({ night, corner }: { night: NightView; corner: ComponentChildren }) {
  const { stage, plan, draw, standings, winners, par_level: level } = night;
  const finished = stage === "finished";
  const margins = finished && hasTieBreak(night);
  const places = standings.length > 0 && (
    <Places night={night} most={finished ? MOST.names : MOST.places} margins={margins} />
  );
  return (
    <main class="room felt" data-stage={stage}>
      <header>
        <h1>{nightTitle(plan)}</h1>
        <p>{howFar(night)}</p>
        {corner}
      </header>
      {finished && (
        <h2 class="room-winners">
          {winners.length > 0 && <Icon name="trophy" />} {whoWon(winners)}
        </h2>
      )}
      {finished ? places : (
        <div class="room-body">
          {draw.length ? <Tables night={night} /> : <Arrivals night={night} />}
          <aside>
            {places}
            <div class="room-invite">
              <InviteCode bare />
              <p>{t("night-scan")}</p>
            </div>
          </aside>
        </div>
      )}
      <footer>
        <b role="status">{finished ? margins && t("night-tie-help") : awaited(night)}</b>
        <small>{level ? t("night-par-players", { level }) : aboutPlan(plan)}</small>
      </footer>
    </main>
  );
}
