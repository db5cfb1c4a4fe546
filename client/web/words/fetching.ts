/** The catalogue comes in two files: what joining and playing need, and the rest. */

import { update } from "../net/store.ts";
import { BUILD } from "../net/upgrade.ts";
import { addWords, LANGUAGE } from "./catalogue.ts";

const RETRY_MS = 2000;

async function download(file: "page" | "parts", query = ""): Promise<string> {
  // Asked in just this way, every browser answers from the preload in index.html.
  const asked = { mode: "no-cors", credentials: "include" } as const;
  const response = await fetch(`${file}-${LANGUAGE}.ftl?${BUILD}${query}`, asked);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** Nothing can be shown without these, so it asks until they come. A slow answer still counts. */
export async function fetchFirstWords(): Promise<void> {
  let timer: ReturnType<typeof setInterval> | undefined;
  const text = await new Promise<string>((arrived) => {
    const ask = (query?: string) => download("page", query).then(arrived, () => {});
    // Each has its own address, or the browser's cache would queue one behind another.
    timer = setInterval(() => ask(`&${Date.now()}`), RETRY_MS);
    ask();
  });
  clearInterval(timer);
  addWords(text, whileMissing);
}

let rest: Promise<void> | undefined;

export function fetchOtherWords(): Promise<void> {
  return rest ??= download("parts").then((text) => addWords(text, report), (error) => {
    rest = undefined;
    throw error;
  });
}

/** The host can name any message. It is blank until it has come, and then the page is redrawn. */
function whileMissing(): string {
  if (!rest) fetchOtherWords().then(() => update({}), () => {});
  return "";
}

function report(id: string): string {
  console.error(id);
  return id;
}
