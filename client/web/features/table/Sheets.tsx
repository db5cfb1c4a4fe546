/** The table's menu, and the sheets that it opens. */

import { InviteSheet } from "../../ui/InviteCode.tsx";
import { rulesLabel } from "../../games/labels.tsx";
import { changeSettings, useSettings } from "../../ui/settings.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Leaving } from "./Leaving.tsx";
import { asking, type Match } from "./match.ts";
import { Players } from "./Players.tsx";
import { Scores } from "./Scores.tsx";
import { setTelevision } from "../../ui/television.ts";

export type SheetName =
  | "menu"
  | "scores"
  | "recall"
  | "players"
  | "help"
  | "settings"
  | "invite"
  | "guests"
  | "night"
  | "leave";

interface Props {
  match: Match;
  open: (sheet: SheetName | null) => void;
  leave: () => void;
}

function Menu({ match, open, leave }: Props) {
  const { table, me } = match;
  const { sound } = useSettings();
  const seated = table.seat !== null;
  const running = table.stage === "playing";
  const item = (icon: IconName, text: string, does: SheetName | (() => unknown)) => {
    const onClick = () => {
      open(typeof does === "string" ? does : null);
      if (typeof does !== "string") does();
    };
    return (
      <button type="button" onClick={onClick}>
        <Icon name={icon} />
        {text}
      </button>
    );
  };

  return (
    <>
      <div class="menu-tiles">
        {item("chart", "Scores", "scores")}
        {item("person", "Players", "players")}
        {item("qr", "Invite", "invite")}
        {item("help", "How to play", "help")}
        {item("settings", "Settings", "settings")}
        {item(sound ? "sound" : "mute", sound ? "Mute" : "Unmute", () =>
          changeSettings({ sound: !sound }))}
      </div>
      <div class="menu-list">
        {match.night && item("moon", "Card night", "night")}
        {me.owner && item("shield", "Guests and devices", "guests")}
        {!seated && item("tv", "Big screen", () =>
          setTelevision(true))}
        {seated && running && table.paused_by === null && item("pause", "Pause", asking("pause"))}
        {item("leave", "Leave", leave)}
      </div>
    </>
  );
}

export function Sheets({ sheet, match, open, leave }: Props & { sheet: SheetName }) {
  const { table, play, game, players, names, info, parts } = match;
  const close = () => open(null);
  if (sheet === "invite") return <InviteSheet onClose={close} />;
  if (sheet === "guests") return <parts.Everyone onClose={close} />;
  if (sheet === "leave") return <Leaving match={match} onClose={close} />;
  const kind = table.fixed ? "Card night" : table.practice ? "Practice" : rulesLabel(table);
  const [title, body] = {
    menu: [
      `${info.title} · ${kind}`,
      <Menu key={sheet} match={match} open={open} leave={leave} />,
    ],
    scores: ["Scores", <Scores key={sheet} match={match} />],
    recall: [
      game.recallTitle,
      play && <game.Recall key={sheet} view={play.view} players={players} names={names} />,
    ],
    players: ["Players", <Players key={sheet} match={match} onDone={close} />],
    help: [
      `How to play ${info.title}`,
      <parts.HowToPlay key={sheet} table={table} />,
    ],
    night: ["Card night", match.night && <parts.Night key={sheet} night={match.night} />],
    settings: ["Settings", <parts.Settings key={sheet} game={table.game} />],
  }[sheet];
  return <Sheet key={sheet} title={title as string} onClose={close}>{body}</Sheet>;
}
