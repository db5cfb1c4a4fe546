/** A record file opened for replay. The host keeps it only as long as the connection lasts. */

import { onlineLink, request } from "../net/connection.ts";
import type { Link } from "../net/link.ts";

const PIECE = 3000;
const LARGEST = 1_000_000;

let file: Uint8Array | null = null;
let sentOn: Link | null = null;

export async function openRecordFile(chosen: File): Promise<void> {
  if (chosen.size > LARGEST) {
    throw new Error("That file is over 1 MB; save the one match by itself.");
  }
  if (!chosen.size) throw new Error("That file is empty.");
  file = new Uint8Array(await chosen.arrayBuffer());
  sentOn = null;
  await haveUploaded();
}

/** Make sure that the host has the file, before asking about it. */
export async function haveUploaded(): Promise<void> {
  if (!file) throw new Error("Open the record file again, from Past matches.");
  if (sentOn && sentOn === onlineLink()) return;
  for (let offset = 0; offset < file.length; offset += PIECE) {
    const data = file.subarray(offset, offset + PIECE);
    await request("upload", { offset, total: file.length, data });
  }
  sentOn = onlineLink();
}
