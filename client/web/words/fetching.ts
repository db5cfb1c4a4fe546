/** The catalogue comes in two files: what joining and playing need, and the rest. */

import { update } from "../net/store.ts";
import { BUILD } from "../net/upgrade.ts";
import { addWords, LANGUAGE } from "./catalogue.ts";

type File = "page" | "parts";

const fetched: Partial<Record<File, Promise<void>>> = {};

export function fetchWords(file: File): Promise<void> {
  return fetched[file] ??= fetch(`${file}-${LANGUAGE}.ftl?${BUILD}`)
    .then((response) => response.text())
    .then((text) => addWords(text, file === "page" ? fetchTheRest : report), (error) => {
      delete fetched[file];
      throw error;
    });
}

/** The host can name any message. It is blank until it has come, and then the page is redrawn. */
function fetchTheRest(): string {
  if (!fetched.parts) fetchWords("parts").then(() => update({}), () => {});
  return "";
}

function report(id: string): string {
  console.error(id);
  return id;
}
