/** What a night means for the person who holds this phone, just now. */

import type { NightView } from "../../protocol/screen.ts";
import { percent } from "../../words/figures.ts";
import { awaited, company, ordinal, whoWon } from "./words.ts";

export interface News {
  title: string;
  detail?: string;
  /** What the night is waiting for, unless the title says so, or it waits for the reader. */
  waiting?: string;
}

/** Their table's, from when it has opened until the sitting is scored. */
export const ownProgress = ({ you, progress }: NightView) =>
  you.table ? progress.at(you.table - 1) : undefined;

/** For someone who is in the draw. */
export function withWhom({ draw, sides, you }: NightView): string {
  const others = (allied: boolean) =>
    draw[you.table! - 1].seats.filter((_, seat) =>
      seat !== you.seat && (sides[seat] === sides[you.seat!]) === allied
    );
  const [partners, rivals] = [company(others(true)), company(others(false))];
  return partners ? `You partner ${partners}, against ${rivals}.` : `You play ${rivals}.`;
}

function finalNews({ standings, winners, you }: NightView, me: string | null): News {
  const own = standings.find(({ player }) => player === me);
  return {
    title: own?.place === 1 && winners.length === 1 ? "You win the night" : whoWon(winners),
    detail: own
      ? `You came ${ordinal(own.place)} of ${standings.length}, with ${percent(own.percent)}.`
      : you.signed_in
      ? "You are not ranked, as you missed or left every sitting."
      : undefined,
  };
}

export function newsFor(night: NightView, me: string | null): News {
  const { stage, you, people } = night;
  if (stage === "finished") return finalNews(night, me);
  const isUpToMe = night.organiser?.player === me && (stage === "gathering" || stage === "drawn");
  const waiting = isUpToMe ? undefined : `${awaited(night)}.`;
  const begun = stage === "playing" || stage === "shuffling";
  const isLast = begun && night.sitting === night.sittings;
  if (isUpToMe && stage === "gathering") {
    return { title: `${people.length} signed in`, detail: "Make the draw once everyone is here." };
  }
  if (!you.signed_in) {
    const detail = isLast && !you.table ? "This is the last sitting." : undefined;
    return {
      title: you.organising ? "You are not playing" : "You are looking in",
      detail,
      waiting,
    };
  }
  if (you.table) {
    const status = ownProgress(night)?.status;
    if (!status) return { title: `Go to table ${you.table}`, detail: withWhom(night), waiting };
    if (status === "running") {
      return { title: `You are at table ${you.table}`, detail: withWhom(night) };
    }
    return { title: awaited(night) };
  }
  if (you.sitting_out) return { title: `You sit ${begun ? "the next" : "this"} one out`, waiting };
  if (isLast) {
    return { title: "This is the last sitting", detail: "You play if another is added.", waiting };
  }
  return { title: begun ? "You play in the next sitting" : "You are signed in", waiting };
}
