/** What a night means for the person who holds this phone, just now. */

import type { NightView } from "../../protocol/screen.ts";
import { t } from "../../words/catalogue.ts";
import { ordinal, percent } from "../../words/figures.ts";
import { awaited, namesOf, whoWon } from "./words.ts";

export interface News {
  title: string;
  detail?: string;
}

/** Their table's, from when it has opened until the sitting is scored. */
export const ownProgress = ({ you, progress }: NightView) =>
  you.table ? progress.at(you.table - 1) : undefined;

/** For someone who is in the draw. */
export function withWhom({ draw, sides, you }: NightView): string {
  function company(allied: boolean) {
    const others = draw[you.table! - 1].seats.filter((_, seat) =>
      seat !== you.seat && (sides[seat] === sides[you.seat!]) === allied
    );
    const people = namesOf(others.filter(({ player }) => player));
    const count = others.length - people.length;
    return count ? [...people, t("night-bots", { count })] : people;
  }
  const [partners, rivals] = [company(true), company(false)];
  if (!partners.length) return t("night-you-play", { rivals });
  return t("night-you-partner", { partners, rivals });
}

function finalNews({ standings, winners, you }: NightView, me: string | null): News {
  const own = standings.find(({ player }) => player === me);
  if (!own) return { title: whoWon(winners), detail: you.signed_in ? t("night-unranked") : "" };
  const { place } = own;
  const count = standings.length;
  return {
    title: place === 1 && winners.length === 1 ? t("night-you-won") : whoWon(winners),
    detail: t("night-you-came", { place: ordinal(place), count, percent: percent(own.percent) }),
  };
}

export function newsFor(night: NightView, me: string | null): News {
  const { stage, you: { signed_in, sitting_out, organising, table } } = night;
  if (stage === "finished") return finalNews(night, me);
  const begun = stage === "playing" || stage === "shuffling";
  const isLast = begun && night.sitting === night.sittings;
  if (!signed_in) {
    const detail = isLast && !table ? t("night-last-sitting") : "";
    return { title: organising ? awaited(night) : t("night-you-look-in"), detail };
  }
  if (table) {
    const status = ownProgress(night)?.status;
    if (status && status !== "running") return { title: awaited(night) };
    const title = t(status ? "night-you-are-at" : "night-go-to", { table });
    return { title, detail: withWhom(night) };
  }
  if (sitting_out) return { title: t(begun ? "night-you-miss-next" : "night-you-miss-this") };
  if (isLast) return { title: t("night-last-sitting"), detail: t("night-if-added") };
  return { title: t(begun ? "night-you-play-next" : "night-you-are-in") };
}
