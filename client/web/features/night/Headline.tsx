/** Where to go and with whom, and the one or two things to do next. */

import { useState } from "preact/hooks";
import { useStore } from "../../net/store.ts";
import type { NightView } from "../../protocol/screen.ts";
import { InviteCode } from "../../ui/InviteCode.tsx";
import { asking } from "../table/match.ts";
import { Icon } from "../../ui/Icon.tsx";
import { newsFor, ownProgress } from "./news.ts";
import { PartnerSheet } from "./Partner.tsx";
import { howFar, namesOf } from "./words.ts";

export function Headline({ night }: { night: NightView }) {
  const { me, table } = useStore().screen!;
  const [choosing, choose] = useState(false);
  const { id, you, people, stage } = night;
  const { title, detail, waiting } = newsFor(night, me.player);
  const own = ownProgress(night);
  const isAwayFromMatch = you.signed_in && own?.status === "running" && own.id !== table?.id;
  const entrant = people.find(({ player }) => player === me.player);
  const partner = people.filter(({ player }) => player === entrant?.partner);
  const isNew = !night.standings.some(({ player }) => player === me.player) && !own;
  const mayPair = entrant && you.may.includes("pair_up") && (isNew || !partner.length);
  const asked = people.filter(({ player }) => player === entrant?.asks);
  const askers = people.filter(({ asks }) => mayPair && asks === me.player);
  const away = people.filter(({ player, sitting_out }) =>
    !sitting_out && night.away.includes(player)
  );
  const mayStart = you.may.includes("start_sitting");
  const offer = (label: string, onClick: () => void, look = "primary large") => (
    <button type="button" class={`button ${look}`} onClick={onClick}>{label}</button>
  );
  return (
    <section class="panel stack night-headline" aria-label="What is next">
      <div role="status">
        <small class="muted">{howFar(night)}</small>
        <h2>
          {stage === "finished" && night.winners.length > 0 && <Icon name="trophy" />} {title}
        </h2>
        {detail && <p>{detail}</p>}
        {partner.length > 0 && !you.table && stage !== "finished" && (
          <p>Your partner is {namesOf(partner)}.</p>
        )}
        {mayPair && asked.length > 0 && <p>You have asked {namesOf(asked)} to be your partner.</p>}
        {askers.length > 0 && <p>{namesOf(askers)} would like to be your partner.</p>}
        {waiting && <p class="muted">{waiting}</p>}
      </div>
      {stage === "gathering" && you.organising && <InviteCode />}
      {isAwayFromMatch &&
        offer(me.spare ? "Play here" : "Back to my table", asking("sit", { table: own.id }))}
      {me.spare && you.signed_in && !isAwayFromMatch && stage !== "finished" && (
        <p class="muted">
          Your seat is kept for another of your devices. You can move it here once your match
          begins.
        </p>
      )}
      {you.may.includes("sign_in") &&
        offer("Sign in", asking("sign_in", { night: id }), you.organising ? "" : undefined)}
      {you.sitting_out && stage !== "finished" &&
        offer("Deal me in after all", asking("sit_out", { night: id, out: false }), "")}
      {askers.map((one) =>
        offer(`Play with ${namesOf([one])}`, asking("pair_up", { night: id, partner: one.player }))
      )}
      {mayPair &&
        offer(partner.length ? "Change partner" : "Choose a partner", () => choose(true), "")}
      {you.may.includes("take_over") &&
        offer("Take over as organiser", asking("take_over", { night: id }), "")}
      {you.may.includes("make_draw") && offer("Make the draw", asking("make_draw", { night: id }))}
      {mayStart && offer(`Start sitting ${night.sitting}`, asking("start_sitting", { night: id }))}
      {mayStart && away.length > 0 && <small class="muted">Not connected: {namesOf(away)}.</small>}
      {choosing && entrant && (
        <PartnerSheet
          night={night}
          person={entrant}
          onClose={() => choose(false)}
        />
      )}
    </section>
  );
}
