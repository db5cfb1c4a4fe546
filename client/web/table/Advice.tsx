/** A bot's advice in words. Its sentence names the move, so nothing here says that twice. */

import type { Advice } from "../protocol/replies.ts";
import { capital } from "../words.ts";
import { CardText } from "./cards/CardFace.tsx";

const OPENING_MOVE = /^\w+( \w+[♣♦♥♠])*: /;

/** For showing beside the move: "Pass: it is safer." gives "it is safer." */
export const reasonIn = (why: string) => why.replace(OPENING_MOVE, "");

export function Hint({ move, why, level }: Advice) {
  return (
    <p class="panel advice">
      {OPENING_MOVE.test(why) && (
        <b>
          <CardText text={capital(move)} />:{" "}
        </b>
      )}
      {reasonIn(why)} <small>Advice from {capital(level)}.</small>
    </p>
  );
}
