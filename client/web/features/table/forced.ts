/** Making the only move by itself: always if all can see that it is forced, and else if asked to. */

import { useState } from "preact/hooks";
import { gameSettings, useSettings } from "../../ui/settings.ts";
import type { Controls } from "../../board/scene.ts";
import { useTimeout } from "../../ui/timers.ts";
import { isHeld, type Match } from "./match.ts";

/** Usually short and sometimes long, as a person's is. A fixed one would give the hand away. */
const pauseMs = () => 900 + 3000 * Math.random() ** 2;

export function useForcedMove({ table, play, game }: Match, controls: Controls) {
  useSettings();
  const wanted = gameSettings(table.game)[game.forcedSetting] === true;
  const legal = play?.view.phase === "play" ? play.view.legal : [];
  const attended = table.stage === "playing" && !isHeld(table) &&
    table.seat !== null && !table.seats[table.seat].stood_in;
  const forced = legal.length === 1 && !game.needsConsent?.(legal[0]) && legal[0];
  const plainly = forced && game.plainlyForced?.(play!.view);
  // Someone who has just taken a move back may want to go back further.
  const due = (wanted || plainly) && !play?.undone && attended && controls.ready && forced;
  const wait = plainly ? plainly * table.time_scale : pauseMs();
  // A move that the host refused, as with a full disk, is left to the player.
  const position = `${play?.tag} ${play?.version}`;
  const [tried, setTried] = useState("");
  function make() {
    setTried(position);
    if (due) controls.send(due);
  }
  useTimeout(make, !!due && tried !== position && wait, [due, position]);
}
