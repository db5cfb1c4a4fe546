/** Hearing reactions, telling of them, and offering the six. */

import { useLayoutEffect, useState } from "preact/hooks";
import { REACTIONS } from "../../board/reactions.ts";
import { current, subscribe } from "../../net/store.ts";
import type { Reaction, SentReaction } from "../../protocol/screen.ts";
import { ask } from "../../ui/asking.ts";
import { Drawing } from "../../ui/Drawing.tsx";
import { settings, useSettings } from "../../ui/settings.ts";
import { useTimeout } from "../../ui/timers.ts";
import { t } from "../../words/catalogue.ts";
import type { Match } from "./match.ts";

const SHOWN_MS = 3000;
const OFFERED_MS = 6000;

export const mayReact = ({ table, play }: Match) =>
  settings().reactions && table.seat !== null && !!play;

/** Only those that come while this table is on the screen. */
function useShown(): readonly SentReaction[] {
  const [shown, show] = useState<readonly SentReaction[]>([]);
  useLayoutEffect(() => {
    let last = current().screen?.reaction;
    return subscribe(({ screen }) => {
      const sent = screen?.reaction;
      if (sent && sent !== last && settings().reactions) {
        show((all) => [...all.filter(({ seat }) => seat !== sent.seat), sent]);
        setTimeout(() => show((all) => all.filter((other) => other !== sent)), SHOWN_MS);
      }
      last = sent;
    });
  }, []);
  return shown;
}

/** For the board: what is at the seats, and the six on the desk after a tap on one's own. */
export function useReactions(match: Match) {
  useSettings();
  const [offered, offer] = useState(false);
  useTimeout(() => offer(false), offered && OFFERED_MS, [offered]);
  const may = mayReact(match);
  return {
    reactions: useShown(),
    onOwnSeat: may ? () => offer(!offered) : undefined,
    chooser: may && offered && <ReactionChooser onChosen={() => offer(false)} />,
  };
}

export function ReactionChooser({ onChosen }: { onChosen: () => void }) {
  return (
    <div class="reactions" role="group" aria-label={t("reaction-title")}>
      {(Object.keys(REACTIONS) as Reaction[]).map((reaction) => (
        <button
          key={reaction}
          type="button"
          title={t(`reaction-${reaction}`)}
          aria-label={t(`reaction-${reaction}`)}
          onClick={() => {
            ask("react", { reaction });
            onChosen();
          }}
        >
          <Drawing strokes={REACTIONS[reaction]} />
        </button>
      ))}
    </div>
  );
}

/** For a screen reader, and for everyone while a score or a pause hides the seats. */
export function ReactionsTold({ match, shown }: { match: Match; shown: readonly SentReaction[] }) {
  return (
    <div class="reactions-told" aria-live="polite">
      {shown.map(({ number, seat, reaction }) => (
        <p key={number}>
          <Drawing strokes={REACTIONS[reaction]} />
          <span>
            {t("reaction-sent", {
              name: match.table.seats[seat]?.name ?? "",
              reaction: t(`reaction-${reaction}`),
            })}
          </span>
        </p>
      ))}
    </div>
  );
}
