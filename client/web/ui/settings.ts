/** Preferences kept on this device: the general ones, and a set for each game. */

import { useEffect, useState } from "preact/hooks";
import { stored } from "../net/storage.ts";

interface Settings {
  theme: "auto" | "light" | "dark";
  fourColour: boolean;
  largePrint: boolean;
  sound: boolean;
  buzz: boolean;
}

type GameSettings = Record<string, unknown>;

const DEFAULTS: Settings = {
  theme: "auto",
  fourColour: false,
  largePrint: false,
  sound: true,
  buzz: true,
};
const kept = stored<{ general?: Partial<Settings>; games?: Record<string, GameSettings> }>(
  "settings",
  {},
  "browser",
);
const listeners = new Set<() => void>();

function keep(change: ReturnType<typeof kept.get>) {
  kept.set({ ...kept.get(), ...change });
  applyTheme();
  listeners.forEach((listener) => listener());
}

export const settings = (): Settings => ({ ...DEFAULTS, ...kept.get().general });

export function changeSettings(change: Partial<Settings>) {
  keep({ general: { ...kept.get().general, ...change } });
}

export const gameSettings = (game: string): GameSettings => kept.get().games?.[game] ?? {};

export function changeGameSettings(game: string, change: GameSettings) {
  keep({ games: { ...kept.get().games, [game]: { ...gameSettings(game), ...change } } });
}

export function clearGameSettings(game: string) {
  keep({ games: { ...kept.get().games, [game]: {} } });
}

/** Renders the component again when any setting changes, a game's included. */
export function useSettings(): Settings {
  const [, refresh] = useState({});
  useEffect(() => {
    const listener = () => refresh({});
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return settings();
}

const systemDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const { theme, fourColour, largePrint } = settings();
  const root = document.documentElement;
  root.dataset.theme = theme === "auto" ? (systemDark.matches ? "dark" : "light") : theme;
  root.classList.toggle("four-colour", fourColour);
  root.classList.toggle("large-print", largePrint);
  const toolbar = document.querySelector<HTMLMetaElement>("meta[name=theme-color]")!;
  toolbar.content = getComputedStyle(root).getPropertyValue("--felt-dark");
}

systemDark.addEventListener("change", applyTheme);
applyTheme();
