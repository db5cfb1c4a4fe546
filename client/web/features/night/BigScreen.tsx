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

const MOST = { names: 40, seats: 48, places: 10, finalPlaces: 20 };

/** Each by themselves or, in pairs, with their partner if the two share a place. */
function couples<T extends { player: string; name: string; place?: number }>(
  all: readonly T[],
  { people }: NightView,
) {
  const partners = new Map(people.map(({ player, partner }) => [player, partner]));
  const areCouple = (a: T, b: T) =>
    a.place === b.place &&
    (partners.get(a.player) === b.player || partners.get(b.player) === a.player);
  return all.flatMap((one) => {
    const group = all.filter((other) => other === one || areCouple(one, other));
    return group[0] === one ? { ...one, name: listed(namesOf(group).sort()) } : [];
  });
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
        {couples(night.people, night).map(({ player, name }) => <li key={player}>{name}</li>)}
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
    <section class="panel" aria-label={t("standings-title")}>
      <Fitted kind="room-names room-places" most={most}>
        {couples(night.standings, night).map((row) => (
          <li key={row.player}>
            <span class="muted">{row.place}</span>
            <bdi>{row.name}</bdi>
            <b>{percent(row.percent)}</b>
            {margins && <small class="muted">{signed(row.margin)}</small>}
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
    <Places night={night} most={finished ? MOST.finalPlaces : MOST.places} margins={margins} />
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
