/** A seated player's moves and hints, and what they are told in answer. */

import { useState } from "preact/hooks";
import { move, request } from "../../ui/asking.ts";
import type { Refused } from "../../protocol/refused.ts";
import type { Advice } from "../../protocol/replies.ts";
import { useTimeout } from "../../ui/timers.ts";
import { askFirst } from "./DailyQuestions.tsx";
import { playSound } from "../../ui/sound.ts";
import { t } from "../../words/catalogue.ts";
import { fetchOtherWords } from "../../words/fetching.ts";
import type { Controls } from "../../board/scene.ts";
import { isHeld, type Match, takeBacksAt } from "./match.ts";

const REFUSAL_MS = 3500;
const SAID_BY_BANNER = "disk";

export function useControls({ table, play, pendingMove, coached }: Match) {
  const [refusal, setRefusal] = useState<{ why: string; occasion?: string } | null>(null);
  useTimeout(() => setRefusal(null), REFUSAL_MS, [refusal]);
  const [hint, setHint] = useState<Advice & { occasion: string }>();
  const [thinking, setThinking] = useState(false);
  // What was said about one decision is dropped when the next comes.
  const occasion = [play?.tag, play?.done, takeBacksAt(table), play?.view.round, play?.view.legal]
    .join();
  const advice = hint?.occasion === occasion ? hint : null;

  function tell(why: string, occasion?: string) {
    playSound("refused");
    setRefusal({ why, occasion });
  }
  const refuse = (why: string) => tell(why, occasion);
  // The host's refusal may be about the very change that makes a new occasion.
  const refused = ({ code, message }: Refused) =>
    code === SAID_BY_BANNER ? playSound("refused") : tell(message);

  const controls: Controls = {
    coach: coached ? () => request("coach") : undefined,
    advised: advice,
    ready: pendingMove === null && !isHeld(table),
    pending: pendingMove,
    send(text) {
      if (table.paused_by !== null) return refuse(t("table-paused", { name: table.paused_by }));
      move(text).catch(refused);
    },
    refuse,
  };

  function askHint() {
    if (!play?.view.legal.length) return refuse(t("live-hint-later"));
    // Asking twice would count twice against the player, for the same answer.
    if (advice) return setHint({ ...advice });
    askFirst("hint", async () => {
      setThinking(true);
      // Should its words not come, the hint still shows its move.
      const words = fetchOtherWords().catch(() => {});
      await Promise.all([request("hint"), words]).then(
        ([answer]) => setHint({ ...answer, occasion }),
        refused,
      );
      setThinking(false);
    });
  }

  function undo() {
    // The host would take back the move before the one that is on its way.
    if (play && pendingMove === null) {
      request("undo", { tag: play.tag, version: play.version }).catch(refused);
    }
  }

  return {
    controls,
    undo,
    askHint,
    thinking,
    advice,
    refusal: refusal && (refusal.occasion ?? occasion) === occasion ? refusal.why : null,
  };
}
