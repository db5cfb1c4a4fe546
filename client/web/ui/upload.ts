/** A record file opened for replay. The host keeps it only as long as the connection lasts. */

import { onlineLink, request as send } from "../net/connection.ts";
import type { Link } from "../net/link.ts";
import type { Fields } from "../protocol/kinds.ts";
import { t } from "../words/catalogue.ts";
import { request } from "./asking.ts";

const PIECE = 3000;
const LARGEST = 1_000_000;

let file: Uint8Array | null = null;
let sentOn: Link | null = null;

export async function openRecordFile(chosen: File): Promise<void> {
  if (chosen.size > LARGEST) throw new Error(t("past-file-large"));
  if (!chosen.size) throw new Error(t("past-file-empty"));
  file = new Uint8Array(await chosen.arrayBuffer());
  sentOn = null;
  await haveUploaded();
}

/** Make sure that the host has the file, before asking about it. */
async function haveUploaded(): Promise<void> {
  if (!file) throw new Error(t("past-file-gone"));
  if (sentOn && sentOn === onlineLink()) return;
  for (let offset = 0; offset < file.length; offset += PIECE) {
    const data = file.subarray(offset, offset + PIECE);
    await send("upload", { offset, total: file.length, data });
  }
  sentOn = onlineLink();
}

type AboutMatch = "get_replay" | "get_par" | "get_review" | "play_on";

/** A request about a past match, which is the file if its `match` is null. */
export async function requestAbout<K extends AboutMatch>(kind: K, ...fields: Fields<K>) {
  if (!(fields[0] as { match?: number | null }).match) await haveUploaded();
  return request(kind, ...fields);
}
