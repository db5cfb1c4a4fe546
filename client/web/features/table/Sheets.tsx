/** The table's menu, and the sheets that it opens. */

import type { ComponentChildren } from "preact";
import { rulesLabel } from "../../games/labels.ts";
import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { InviteSheet } from "../../ui/InviteCode.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { type Label, t } from "../../words/catalogue.ts";
import { gameTitle } from "../../words/labels.ts";
import { Leaving } from "./Leaving.tsx";
import type { Match } from "./match.ts";

const Players = onDemand(() => import("./Players.tsx"));
const Recall = onDemand(() => import("./Recall.tsx"));
const Scores = onDemand(() => import("./Scores.tsx"));

type InMenu = "scores" | "players" | "invite" | "help" | "settings" | "night";
export type SheetName = InMenu | "menu" | "recall" | "everyone" | "leave";

interface Props {
  match: Match;
  open: (sheet: SheetName | null) => void;
  leave: () => void;
}

function Menu({ match: { table, night }, open, leave }: Props) {
  const closing = (act: () => void) => () => {
    open(null);
    act();
  };
  const tile = (icon: IconName, label: Label, does: InMenu | (() => void)) => (
    <button
      type="button"
      onClick={typeof does === "string" ? () => open(does) : closing(does)}
    >
      <Icon name={icon} />
      {t(label)}
    </button>
  );
  const mayPause = table.stage === "playing" && table.paused_by === null;
  return (
    <>
      <div class="menu-tiles">
        {tile("chart", "table-scores", "scores")}
        {tile("person", "common-people", "players")}
        {tile("qr", "common-invite", "invite")}
        {tile("help", "common-help", "help")}
        {tile("settings", "common-settings", "settings")}
        {table.seat === null
          ? tile("tv", "table-big-screen", asking("big_screen", { on: true }))
          : mayPause && tile("pause", "table-pause", asking("pause"))}
        {night && tile("moon", "common-night", "night")}
      </div>
      <Button onClick={closing(leave)}>
        <Icon name="leave" /> {t("common-leave")}
      </Button>
    </>
  );
}

export function Sheets({ sheet, match, open, leave }: Props & { sheet: SheetName }) {
  const { table, night, parts } = match;
  const { game } = table;
  const close = () => open(null);
  const framed = (title: string, body: ComponentChildren, tools?: ComponentChildren) => (
    <Sheet key={sheet} title={title} tools={tools} onClose={close}>{body}</Sheet>
  );
  switch (sheet) {
    case "menu": {
      const kind = table.fixed ? t("common-night") : table.practice && t("common-practice");
      const title = `${gameTitle(game)} · ${kind || rulesLabel(table)}`;
      return framed(title, <Menu match={match} open={open} leave={leave} />);
    }
    case "scores":
      return framed(
        t("table-scores"),
        <Scores match={match} />,
        <parts.Shield match={table.match} />,
      );
    case "recall":
      return framed(t("table-recall", { game }), <Recall match={match} />);
    case "players":
      return framed(t("common-people"), <Players match={match} open={open} />);
    case "help":
      return framed(t("table-help", { game: gameTitle(game) }), <parts.HowToPlay table={table} />);
    case "settings":
      return framed(t("common-settings"), <parts.Settings game={game} />);
    case "night":
      return framed(t("common-night"), night && <parts.Night night={night} />);
    case "invite":
      return <InviteSheet onClose={close} />;
    case "everyone":
      return <parts.Everyone onClose={close} />;
    case "leave":
      return <Leaving match={match} onClose={close} />;
  }
}
