/** What is always in sight: the round, the order in force, and each seat's title. */

import { useMoment } from "../../board/motion.ts";
import { Plaque } from "../../board/Plaque.tsx";
import { inRound, type Scene } from "../../board/scene.ts";
import type { SeatFacts } from "../../board/Seat.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words/catalogue.ts";
import { counted } from "../../words/english.ts";
import type { PresidentView } from "./view.ts";
import { ordinal, revolutionNews } from "./words.ts";

/** For a seat's plate, which is narrow. */
const short = (title: string) => title.replace("Vice-President", "Vice-Pres.");

export function Status({ scene }: { scene: Scene<PresidentView> }) {
  const { view, names } = scene;
  const best = Math.max(...view.totals);
  const standing = names.me === null
    ? best ? `Top score ${best}` : "No score yet"
    : `Your score: ${view.totals[names.me]}`;
  const order = view.options.jokers === "none" ? "3 is low, 2 is best" : "Jokers are best";
  return (
    <>
      <Plaque scene={scene}>
        <strong>Round {view.round} of {view.options.rounds}</strong>
        <small>{standing}</small>
      </Plaque>
      <Plaque scene={scene} look={view.revolution ? "revolution" : ""}>
        <strong>{view.revolution ? "Revolution" : "High wins"}</strong>
        <small>{view.revolution ? "Low cards win" : order}</small>
      </Plaque>
    </>
  );
}

/** Render it with the round as its key, since a new deal restores the order without a word. */
export function RevolutionBanner({ view }: { view: PresidentView }) {
  const [fresh] = useMoment(view.revolution, 3000);
  const [title, meaning] = revolutionNews(view);
  return fresh
    ? (
      <p class="revolution-banner">
        <strong>{title}</strong> {meaning}
      </p>
    )
    : null;
}

export function seatFacts(view: PresidentView, seat: number): SeatFacts {
  const place = view.places[seat];
  // Last round's titles lapse when this round gives its first, so that no two seats share one.
  const lapsed = view.places.some((place) => place !== null);
  const rank = lapsed ? place ?? undefined : view.results[view.round - 2]?.places.indexOf(seat);
  const passed = inRound(view) && view.passed[seat];
  return {
    cards: view.counts[seat],
    detail: rank === undefined
      ? counted(view.counts[seat], "card")
      : short(t(`title-${view.titles[rank]}`)),
    call: place !== null
      ? `Out ${ordinal(place)}`
      : passed
      ? "Pass"
      : view.skipped === seat && "Skipped",
    token: rank === 0 && { sign: <Icon name="crown" />, label: t("title-president") },
    resting: passed && view.options.pass_locks_out,
  };
}
