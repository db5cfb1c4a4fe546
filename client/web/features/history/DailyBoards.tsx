/** How everyone on this host did at one Daily. */

import { current } from "../../net/store.ts";
import type { BoardRow, DailyBoard } from "../../protocol/replies.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Podium } from "../../ui/Figures.tsx";
import { linkTo } from "../../ui/route.ts";
import { LinkRow } from "../../ui/Row.tsx";
import { t, worded } from "../../words/catalogue.ts";
import { figure } from "../../words/figures.ts";

function Entry(
  { row: { rank, match, player, name, score, won }, open }: { row: BoardRow; open: boolean },
) {
  return (
    <li class={player === current().screen!.me.player ? "mine" : ""}>
      <LinkRow href={open ? linkTo("replay", match) : undefined}>
        {rank && <Podium place={rank} />}
        <Avatar name={name} />
        <p>
          <bdi>{name}</bdi> {won && <span class="chip">{t("daily-won")}</span>}
        </p>
        <b class="score">{figure(score)}</b>
      </LinkRow>
    </li>
  );
}

export function DailyBoards(
  { board: { ranked, shared, helped, why_locked } }: { board: DailyBoard },
) {
  const list = (title: string, rows: readonly BoardRow[]) =>
    rows.length > 0 && (
      <section class="stack">
        <h2 class="overline">{title}</h2>
        <ol class="panel rows scored">
          {rows.map((row) => <Entry key={row.player} row={row} open={!why_locked} />)}
        </ol>
      </section>
    );
  // People are ranked only among those who faced the same bots, which an upgrade can change.
  const versions = [...new Set(ranked.map(({ bots }) => bots))];
  const note = (text: string) => <p class="centred">{text}</p>;
  return (
    <>
      {versions.map((version) =>
        list(
          versions.length > 1 ? t("daily-board-bots", { version }) : t("daily-board"),
          ranked.filter(({ bots }) => bots === version),
        )
      )}
      {versions.length !== 1 && note(t(versions.length ? "daily-upgraded" : "daily-nobody"))}
      {list(t("daily-shared"), shared)}
      {list(t("daily-helped"), helped)}
      {why_locked && [ranked, shared, helped].flat().length > 0 && note(worded(why_locked))}
    </>
  );
}
