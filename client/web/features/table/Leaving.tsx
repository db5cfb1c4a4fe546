/** The ways to leave a match that is under way, and the question that chooses among them. */

import { useStore } from "../../net/store.ts";
import { attempt, request } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Lines } from "../../ui/Row.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { type Label, t } from "../../words/catalogue.ts";
import { attemptsLost, countsAsDaily, isRunning, type Match } from "./match.ts";

interface Way {
  icon: IconName;
  label: Label;
  outcome: Label;
  /** What it does to the reader's record, or to anyone's attempt at the Daily. */
  cost?: string | false;
  take: () => Promise<unknown>;
}

/** If the host does not hear the first step, the player stays, and is told so. */
const leaveAfter = (step: () => Promise<unknown>) => () => step().then(() => request("leave"));

/** None, where leaving puts nothing at stake. */
export function waysToLeave(match: Match): Way[] {
  const { table, night } = match;
  const { seat, seats } = table;
  if (seat === null || !isRunning(table)) return [];
  const standIn = leaveAfter(() => request("stand_in", { seat }));
  // A night's other tables wait for this one, so it always plays on.
  if (night) {
    const signOut = () => request("sign_out", { night: night.id });
    return [
      { icon: "bot", label: "leave-bot", outcome: "leave-bot-night", take: standIn },
      { icon: "leave", label: "leave-night", outcome: "leave-night-cost", take: signOut },
    ];
  }
  const alone = seats.every(({ player }, index) => player === null || index === seat);
  if (alone && table.match === null) return [];
  const daily = countsAsDaily(table);
  const recordCost = table.match !== null && !table.day && !alone && t("leave-cost");
  const ways: (Way | false)[] = [
    {
      icon: "moon",
      label: "leave-keep",
      outcome: alone ? "leave-keep-alone" : "leave-keep-pauses",
      cost: daily && t("leave-keep-daily"),
      take: alone ? () => request("leave") : leaveAfter(() => request("pause")),
    },
    // A stand-in does not play in an empty room.
    !alone && {
      icon: "bot",
      label: "leave-bot",
      outcome: table.day ? "leave-bot-kept" : "leave-bot-open",
      cost: daily ? t("leave-bot-daily") : recordCost,
      take: standIn,
    },
    {
      icon: "leave",
      label: "leave-go",
      outcome: alone ? "leave-go-alone" : "leave-go-bot",
      cost: attemptsLost(match, [seat]) || recordCost,
      take: () => request("give_up"),
    },
    (!alone || table.watchers > 0) && {
      icon: "flag",
      label: alone ? "leave-end" : "leave-ask",
      outcome: alone ? "leave-end-cost" : "leave-ask-cost",
      cost: attemptsLost(match),
      take: () => request("abandon"),
    },
  ];
  return ways.filter((way) => !!way);
}

export function Leaving({ match, onClose }: { match: Match; onClose: () => void }) {
  const online = useStore().status === "online";
  const daily = countsAsDaily(match.table);
  return (
    <Sheet title={t("leave-title")} onClose={onClose}>
      {!online && <p class="aside" role="alert">{t("leave-offline")}</p>}
      <div class="rows">
        {waysToLeave(match).map(({ icon, label, outcome, cost, take }) => (
          <button
            key={label}
            type="button"
            class="row way-to-leave"
            onClick={async () => await attempt(take()) && onClose()}
          >
            <Icon name={icon} />
            <Lines
              title={t(label)}
              notes={[t(outcome), daily && cost ? <b key="cost">{cost}</b> : cost]}
            />
          </button>
        ))}
      </div>
      {match.table.fixed && <p class="muted">{t("leave-fixed")}</p>}
      <Button onClick={onClose}>{t("leave-stay")}</Button>
    </Sheet>
  );
}
