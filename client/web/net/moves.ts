/** Making a move exactly once, however often the connection breaks on the way. */

import { hex, random } from "../protocol/bytes.ts";
import { onlineLink } from "./connection.ts";
import { type Link, OFFLINE } from "./link.ts";
import { current, subscribe, update } from "./store.ts";

/**
 * Resolves once the host has the move on disk, and rejects with `Refused`. While one move is
 * pending, another does nothing: that is a double tap.
 */
export function move(text: string): Promise<void> {
  const { screen, pendingMove } = current();
  if (!screen?.play || pendingMove !== null) return Promise.resolve();
  const { tag, version } = screen.play;
  const fields = { token: hex(random(8)), tag, version, move: text };

  return new Promise((resolve, reject) => {
    let sentOn: Link | null = null;
    let settled = false;
    const settle = (refusal?: unknown) => {
      if (settled) return;
      settled = true;
      stop();
      update({ pendingMove: null });
      if (refusal) reject(refusal);
      else resolve();
    };
    const stop = subscribe(({ screen }) => {
      if (screen?.play?.tag !== tag || screen.play.done === fields.token) return settle();
      const link = onlineLink();
      if (!link || link === sentOn) return;
      sentOn = link;
      link.ask("make_move", fields).then(
        () => settle(),
        (error) => error === OFFLINE || settle(error),
      );
    });
    update({ pendingMove: text });
  });
}
