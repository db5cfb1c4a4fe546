/** The table's menu, and the sheets that it opens. */

import { InviteSheet } from "../../shell/InviteCode.tsx";
import { PeopleSheet } from "../../shell/People.tsx";
import { modeLabel } from "../../shell/wording.tsx";
import { changeSettings, useSettings } from "../../settings.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Confirm, Sheet } from "../../ui/Sheet.tsx";
import { HowToPlay } from "../HowToPlay.tsx";
import { SettingsPanel } from "../SettingsPanel.tsx";
import { asking, type Match } from "./match.ts";
import { Players } from "./Players.tsx";
import { Scores } from "./Scores.tsx";
import { setTelevision } from "./television.ts";

export type SheetName =
  | "menu"
  | "scores"
  | "recall"
  | "players"
  | "help"
  | "settings"
  | "invite"
  | "guests"
  | "give_up"
  | "abandon";

interface Props {
  match: Match;
  open: (sheet: SheetName | null) => void;
}

function Menu({ match, open }: Props) {
  const { table, me, leads } = match;
  const { sound } = useSettings();
  const seated = table.seat !== null;
  const running = table.stage === "playing";
  // A match that is not stored cannot be come back to, and leaving is all it takes to end it.
  const kept = running && table.match !== null;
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

  const leaveForNow = async () => {
    if (table.paused_by === null) await asking("pause")();
    asking("leave")();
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
        {me.owner && item("shield", "Guests and devices", "guests")}
        {!seated && item("tv", "Big screen", () =>
          setTelevision(true))}
        {seated && running && table.paused_by === null && item("pause", "Pause", asking("pause"))}
        {seated && kept && item("moon", "Pause and leave for another day", leaveForNow)}
        {item("leave", seated ? "Leave the table" : "Stop watching", asking("leave"))}
        {seated && kept && item("bot", "Give up my seat", "give_up")}
        {kept && (leads || me.owner) && item("flag", "Abandon the match", "abandon")}
      </div>
    </>
  );
}

export function Sheets({ sheet, match, open }: Props & { sheet: SheetName }) {
  const { table, play, game, players, names, info } = match;
  const close = () => open(null);
  if (sheet === "invite") return <InviteSheet onClose={close} />;
  if (sheet === "guests") return <PeopleSheet onClose={close} />;
  if (sheet === "give_up") {
    return (
      <Confirm
        title="Give up your seat?"
        action="Give it up"
        onConfirm={asking("give_up")}
        onClose={close}
      >
        A bot plays it for the rest of the match. If no other person is left, the match is
        abandoned.
      </Confirm>
    );
  }
  if (sheet === "abandon") {
    return (
      <Confirm
        title="Abandon the match?"
        action="Abandon"
        onConfirm={asking("abandon")}
        onClose={close}
      >
        It ends for everyone, with no winner, and cannot be taken up again.
      </Confirm>
    );
  }
  const [title, body] = {
    menu: [
      `${info.title} · ${table.practice ? "Practice" : modeLabel(table.game, table.mode)}`,
      <Menu key={sheet} match={match} open={open} />,
    ],
    scores: ["Scores", <Scores key={sheet} match={match} />],
    recall: [
      game.recallTitle,
      play && <game.Recall key={sheet} view={play.view} players={players} names={names} />,
    ],
    players: ["Players", <Players key={sheet} match={match} onDone={close} />],
    help: [
      `How to play ${info.title}`,
      <HowToPlay key={sheet} game={table.game} options={table.options} />,
    ],
    settings: ["Settings", <SettingsPanel key={sheet} game={table.game} />],
  }[sheet];
  return <Sheet key={sheet} title={title as string} onClose={close}>{body}</Sheet>;
}
