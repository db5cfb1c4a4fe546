/** A record file opened for replay. The host keeps it only as long as the connection lasts. */

import { onlineLink, request } from "../net/connection.ts";
import type { Link } from "../net/link.ts";
import { t } from "../words/catalogue.ts";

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
export async function haveUploaded(): Promise<void> {
  if (!file) throw new Error(t("past-file-gone"));
  if (sentOn && sentOn === onlineLink()) return;
  for (let offset = 0; offset < file.length; offset += PIECE) {
    const data = file.subarray(offset, offset + PIECE);
    await request("upload", { offset, total: file.length, data });
  }
  sentOn = onlineLink();
}
