/** All of a night that is on: as a page between matches, and as a sheet at the table. */

import type { RenderableProps } from "preact";
import { useStore } from "../../net/store.ts";
import type { NightView } from "../../protocol/screen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Organising, OwnChoices } from "./Choices.tsx";
import { Draw } from "./Draw.tsx";
import { Entrants } from "./Entrants.tsx";
import { Headline } from "./Headline.tsx";
import { Ranking } from "./Ranking.tsx";
import { aboutPlan } from "./words.ts";

export default function Overview({ night, children }: RenderableProps<{ night: NightView }>) {
  // A table comes before any address, so a link would lead nowhere from one.
  const atTable = !!useStore().screen!.table;
  const { id, plan, stage, standings, draw, open_rounds } = night;
  const finished = stage === "finished";
  return (
    <div class="stack night">
      <Headline night={night} />
      {children}
      {draw.length > 0 && <Draw night={night} />}
      {!atTable && (standings.length > 0 || open_rounds > 0) && (
        <a class="button" href={`#/nights/${id}`}>
          <Icon name="history" /> {plan.duplicate ? "Compare the deals" : "Each table's result"}
        </a>
      )}
      <Ranking title={finished ? "Final standings" : "Standings so far"} standings={standings} />
      {!finished && <Entrants night={night} />}
      <Organising night={night} />
      <OwnChoices night={night} />
      <p class="overline centred">{aboutPlan(plan)}</p>
    </div>
  );
}
