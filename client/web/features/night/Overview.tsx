/** All of a night that is on: as a page between matches, and as a sheet at the table. */

import type { RenderableProps } from "preact";
import { useStore } from "../../net/store.ts";
import type { NightView } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words/catalogue.ts";
import { Length, OwnChoices } from "./Choices.tsx";
import { Draw } from "./Draw.tsx";
import { Entrants } from "./Entrants.tsx";
import { Headline } from "./Headline.tsx";
import { Ranking } from "./Ranking.tsx";
import { aboutPlan } from "./words.ts";

export default function Overview({ night, children }: RenderableProps<{ night: NightView }>) {
  // A table comes before any address, so a link would lead nowhere from one.
  const { table: atTable, me } = useStore().screen!;
  const { id, plan, stage, standings, draw, open_rounds } = night;
  const finished = stage === "finished";
  return (
    <div class="stack night">
      <Headline night={night} />
      {children}
      {draw.length > 0 && <Draw night={night} />}
      {!atTable && (standings.length > 0 || open_rounds > 0) && (
        <a class={finished ? "button primary" : "button"} href={`#/nights/${id}`}>
          <Icon name="history" /> {t(plan.duplicate ? "night-compare" : "night-results")}
        </a>
      )}
      <Ranking
        title={t(finished ? "night-standings-final" : "night-standings-so-far")}
        standings={standings}
      />
      {!finished && <Entrants night={night} />}
      <Length night={night} />
      <OwnChoices night={night} />
      {night.you.may.includes("sign_in") && night.organiser?.player === me.player && (
        <Button onClick={asking("sign_in", { night: id })}>{t("night-play-too")}</Button>
      )}
      <p class="overline centred">{aboutPlan(plan)}</p>
    </div>
  );
}
