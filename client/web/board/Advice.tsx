/** A bot's advice in words. Its sentence names the move, so nothing here says that twice. */

import { useState } from "preact/hooks";
import type { Advice } from "../protocol/replies.ts";
import { capital } from "../words/english.ts";
import { CardText } from "./cards/CardFace.tsx";

const OPENING_MOVE = /^[^:]+: /;

/** For showing beside the move: "Pass: it is safer." gives "it is safer." */
export const reasonIn = (why: string) => why.replace(OPENING_MOVE, "");

/** The idea, and behind a tap the figures. They take its place, so that no more is covered. */
export function Reason({ why, figures }: { why: string; figures: string }) {
  const [counting, setCounting] = useState(false);
  if (!figures) return <>{why}</>;
  return (
    <>
      {counting ? figures : why}{" "}
      <button
        type="button"
        class="in-text"
        onClick={() => setCounting(!counting)}
      >
        {counting ? "The idea" : "Figures"}
      </button>
    </>
  );
}

export function Hint({ move, why, figures, level }: Advice) {
  return (
    <p class="panel advice">
      {OPENING_MOVE.test(why) && (
        <b>
          <CardText text={capital(move)} />:{" "}
        </b>
      )}
      <Reason why={reasonIn(why)} figures={figures} /> <small>Advice from {capital(level)}.</small>
    </p>
  );
}
