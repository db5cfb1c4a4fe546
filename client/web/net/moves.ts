/** Making a move exactly once, however often the connection breaks or the page reloads. */

import { hex, random } from "../protocol/bytes.ts";
import type { Fields } from "../protocol/kinds.ts";
import { onlineLink } from "./connection.ts";
import { type Link, OFFLINE } from "./link.ts";
import { stored } from "./storage.ts";
import { current, subscribe, update } from "./store.ts";

type Move = Fields<"make_move">[0];

const unanswered = stored<Move | null>("move", null, "tab");

/**
 * Resolves once the host has the move on disk, and rejects with `Refused`. While one move is
 * pending, another does nothing: that is a double tap.
 */
export function move(text: string): Promise<void> {
  const { screen, pendingMove } = current();
  if (!screen?.play || pendingMove !== null) return Promise.resolve();
  const { tag, version } = screen.play;
  return deliver({ token: hex(random(8)), tag, version, move: text });
}

/** Carry on with the move that was pending when the page reloaded, if there was one. */
export function resumeMove(): Promise<void> {
  const fields = unanswered.get();
  return fields ? deliver(fields) : Promise.resolve();
}

function deliver(fields: Move): Promise<void> {
  unanswered.set(fields);
  return new Promise((resolve, reject) => {
    let sentOn: Link | null = null;
    let settled = false;
    const settle = (refusal?: unknown) => {
      if (settled) return;
      settled = true;
      stop();
      unanswered.set(null);
      update({ pendingMove: null });
      if (refusal) reject(refusal);
      else resolve();
    };
    const stop = subscribe(({ screen }) => {
      if (!screen) return;
      if (screen.play?.tag !== fields.tag || screen.play.done === fields.token) return settle();
      const link = onlineLink();
      if (!link || link === sentOn) return;
      sentOn = link;
      link.ask("make_move", fields).then(
        () => settle(),
        (error) => error === OFFLINE || settle(error),
      );
    });
    update({ pendingMove: fields.move });
  });
}
