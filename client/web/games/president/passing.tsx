/** Passing by itself when nothing can be played. */

import { useEffect } from "preact/hooks";
import { changeGameSettings, gameSettings, useSettings } from "../../settings.ts";
import type { Scene } from "../../table/board/scene.ts";
import { Switch } from "../../ui/controls.tsx";
import type { PresidentView } from "./view.ts";
import { mustPass } from "./words.ts";

const GAME = "president";

function useWanted(): boolean {
  useSettings();
  return gameSettings(GAME).autoPass === true;
}

export function useAutoPass({ view, live }: Scene<PresidentView>) {
  const controls = live?.controls;
  const due = useWanted() && mustPass(view) && !!controls?.attended && controls.ready;
  useEffect(() => {
    if (!due) return;
    // An instant pass would tell the table that there was no choice.
    const timer = setTimeout(() => controls!.send("pass"), 800 + Math.random() * 1700);
    return () => clearTimeout(timer);
  }, [due, view.plays.length]);
}

export function Settings() {
  return (
    <Switch
      label="Pass automatically"
      help="In President, when nothing can be played."
      checked={useWanted()}
      onChange={(autoPass) => changeGameSettings(GAME, { autoPass })}
    />
  );
}
