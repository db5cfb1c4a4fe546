/** Notices that may come on any screen. */

import { useState } from "preact/hooks";
import { asking } from "../ui/asking.ts";
import { useStore } from "../net/store.ts";
import { useTimeout } from "../ui/timers.ts";
import { NightChanges, WhereToSit } from "./night.tsx";
import { faultsOf } from "../features/fairness/during-play/observed.ts";
import type { Me, Screen } from "../protocol/screen.ts";
import { Button } from "../ui/Button.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { InLayer, PromptOutlet } from "../ui/Prompt.tsx";
import { type Label, t, worded } from "../words/catalogue.ts";
import { RulesNotice } from "../features/rules/Differences.tsx";
import { isStopped } from "../features/door/Stopped.tsx";
import { whereSeatIs } from "../features/home/Tables.tsx";

/** Most breaks are mended before anyone needs to know, and a long one calls for advice. */
const NOTICE_MS = 600;
const ADVICE_MS = 10_000;

function Reconnecting() {
  const [said, say] = useState<Label>();
  useTimeout(() => say("banner-reconnecting"), NOTICE_MS, []);
  useTimeout(() => say("banner-check-wifi"), ADVICE_MS, []);
  return said ? <p class="alert waiting">{t(said)}</p> : null;
}

function Alert({ text, bad, onDismiss }: { text: string; bad?: boolean; onDismiss?: () => void }) {
  return (
    <p class={bad ? "alert bad" : "alert"}>
      <Icon name={bad ? "warning" : "help"} /> {text}
      {onDismiss && <IconButton icon="close" label={t("common-dismiss")} onClick={onDismiss} />}
    </p>
  );
}

function Warning({ text, calm }: { text: string; calm?: boolean }) {
  const [dismissed, setDismissed] = useState(false);
  return dismissed ? null : <Alert text={text} bad={!calm} onDismiss={() => setDismissed(true)} />;
}

/** Only a merge makes one player's device another's. Their name and seat may have changed too. */
function Merged({ me }: { me: Me }) {
  const [known, setKnown] = useState(me.player);
  if (known === me.player) return null;
  return (
    <Alert
      text={t("banner-merged", { name: me.name })}
      onDismiss={() => setKnown(me.player)}
    />
  );
}

/** For a player's second device, while it watches the table at which they sit. */
function Spare({ screen: { me, table } }: { screen: Screen }) {
  const seat = table?.seats.find(({ player }) => player === me.player);
  if (!table || !seat || !me.spare || me.big_screen) return null;
  return (
    <p class="alert">
      {whereSeatIs(seat.away)}
      <Button onClick={asking("sit", { table: table.id })}>{t("home-play-here")}</Button>
    </p>
  );
}

function Alerts() {
  const state = useStore();
  const { screen, status, dealNote, earlierFault } = state;
  // The result's shield says it too, but a host that cheats can keep that part of the page back.
  const [fault] = faultsOf(state);
  const trouble = screen &&
    (status === "full" ? t("door-full") : screen.host?.trouble && worded(screen.host.trouble));
  if (isStopped(status)) return null;
  return (
    <div class="alerts">
      {screen?.stopped && <p class="alert">{t("banner-stopped")}</p>}
      {status === "connecting" && screen && !screen.stopped && <Reconnecting />}
      {trouble && <Alert text={trouble} bad />}
      {screen?.me.warning && !screen.me.big_screen && <Warning text={worded(screen.me.warning)} />}
      {fault && (
        <div class="deal-fault">
          <Warning key={screen?.table?.match} text={t("fair-failed", { fault })} />
        </div>
      )}
      {dealNote && (
        <Warning key={dealNote.code + screen?.table?.match} text={worded(dealNote)} calm />
      )}
      {earlierFault && (
        <Warning key={JSON.stringify(earlierFault)} text={t("fair-failed-earlier", earlierFault)} />
      )}
      {screen && <Spare screen={screen} />}
      {screen?.me.player && <Merged me={screen.me} />}
      {screen?.night && <NightChanges night={screen.night} me={screen.me.player} />}
      {screen?.table?.fixed && <WhereToSit screen={screen} />}
      {screen && <RulesNotice screen={screen} />}
    </div>
  );
}

export function Banners() {
  return (
    <aside class="notices" aria-label={t("banner-notices")}>
      <PromptOutlet />
      <InLayer>
        <Alerts />
      </InLayer>
    </aside>
  );
}
