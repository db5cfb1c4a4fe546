/** Preferences kept on this device: the general ones, and a set for each game. */

import { useEffect, useState } from "preact/hooks";

export interface Settings {
  theme: "auto" | "light" | "dark";
  fourColour: boolean;
  sound: boolean;
  buzz: boolean;
}

const DEFAULTS: Settings = { theme: "auto", fourColour: false, sound: true, buzz: true };
const GENERAL = "cardtable.settings";
const keyOf = (game: string) => `${GENERAL}.${game}`;

// Storage can be refused or full, and then a setting lasts as long as the page.
const known = new Map<string, object>();
const listeners = new Set<() => void>();

function read(key: string): object {
  if (!known.has(key)) {
    try {
      known.set(key, { ...JSON.parse(localStorage.getItem(key) ?? "{}") });
    } catch {
      known.set(key, {});
    }
  }
  return known.get(key)!;
}

function write(key: string, values: object | null) {
  known.set(key, values ?? {});
  try {
    if (values) localStorage.setItem(key, JSON.stringify(values));
    else localStorage.removeItem(key);
  } catch { /* Kept in memory. */ }
  applyTheme();
  listeners.forEach((listener) => listener());
}

export const settings = (): Settings => ({ ...DEFAULTS, ...read(GENERAL) });

export function changeSettings(change: Partial<Settings>) {
  write(GENERAL, { ...read(GENERAL), ...change });
}

export const gameSettings = (game: string) => read(keyOf(game)) as Record<string, unknown>;

export function changeGameSettings(game: string, change: Record<string, unknown>) {
  write(keyOf(game), { ...gameSettings(game), ...change });
}

export function clearGameSettings(game: string) {
  write(keyOf(game), null);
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
  const { theme, fourColour } = settings();
  const root = document.documentElement;
  root.dataset.theme = theme === "auto" ? (systemDark.matches ? "dark" : "light") : theme;
  root.classList.toggle("four-colour", fourColour);
}

systemDark.addEventListener("change", applyTheme);
applyTheme();
