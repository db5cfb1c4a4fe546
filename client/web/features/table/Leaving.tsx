/** The ways to leave a match that is under way, and the question that chooses among them. */

import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { attemptsLost, countsAsDaily, isRunning, type Match } from "./match.ts";

interface Way {
  icon: IconName;
  label: string;
  outcome: string;
  /** What it does to anyone's attempt at the Daily, if anything. */
  dailyCost?: string;
  take: () => Promise<unknown>;
}

/** If the host does not hear the first step, the player stays, and is told so. */
const leaveAfter = (step: () => Promise<unknown>) => () => step().then(() => request("leave"));

/** The other tables wait for this one, so it always plays on. */
const waysAtNight = (night: number, seat: number): Way[] => [
  {
    icon: "bot",
    label: "A bot plays until I am back",
    outcome: "If it makes half of your moves, you get what it scores, but at most 40%.",
    take: leaveAfter(() => request("stand_in", { seat })),
  },
  {
    icon: "leave",
    label: "Sign out of the night",
    outcome:
      "A bot finishes this match, at the same cost. Each sitting that you miss gives at most 40%.",
    take: () => request("sign_out", { night }),
  },
];

/** None, where leaving puts nothing at stake. */
export function waysToLeave(match: Match): Way[] {
  const { table } = match;
  const { seat, seats } = table;
  if (seat === null || !isRunning(table)) return [];
  if (match.night) return waysAtNight(match.night.id, seat);
  const alone = seats.every(({ player }, index) => player === null || index === seat);
  if (alone && table.match === null) return [];
  const leftCost = table.match === null || table.day
    ? ""
    : " If it makes half of your moves, a loss still counts against you, and a win is not yours.";
  const ifItCounts = (cost: string) => countsAsDaily(table) ? cost : "";
  const ways: (Way | false)[] = [
    {
      icon: "moon",
      label: "Keep my seat",
      outcome: alone ? "The match waits for you." : "The table pauses until someone resumes it.",
      dailyCost: ifItCounts("You can finish your Daily attempt later."),
      take: alone ? () => request("leave") : leaveAfter(() => request("pause")),
    },
    // A stand-in does not play in an empty room.
    !alone && {
      icon: "bot",
      label: "A bot plays until I am back",
      outcome: `Play goes on${table.day ? "" : ", and a latecomer may get your seat"}.${leftCost}`,
      dailyCost: ifItCounts("What it scores counts as your Daily attempt."),
      take: leaveAfter(() => request("stand_in", { seat })),
    },
    {
      icon: "leave",
      label: "Leave for good",
      outcome: alone ? "The match ends, with no winner." : `A bot takes your seat.${leftCost}`,
      dailyCost: attemptsLost(match, [seat]),
      take: () => request("give_up"),
    },
    (!alone || table.watchers > 0) && {
      icon: "flag",
      label: alone ? "End the match for everyone" : "Ask to end the match",
      outcome: `${alone ? "It" : "If everyone agrees, it"} has no winner, and counts for nobody.`,
      dailyCost: attemptsLost(match),
      take: () => request("abandon"),
    },
  ];
  return ways.filter((way) => !!way);
}

export function Leaving({ match, onClose }: { match: Match; onClose: () => void }) {
  const online = useStore().status === "online";
  return (
    <Sheet title="Leave the match?" onClose={onClose}>
      {!online && (
        <p class="aside" role="alert">The host is out of reach, so you are still at the table.</p>
      )}
      <div class="rows">
        {waysToLeave(match).map(({ icon, label, outcome, dailyCost, take }) => (
          <button
            key={label}
            type="button"
            class="row way-to-leave"
            onClick={async () => await attempt(take()) && onClose()}
          >
            <Icon name={icon} />
            <p>
              <b>{label}</b>
              <small>
                {outcome} <b>{dailyCost}</b>
              </small>
            </p>
          </button>
        ))}
      </div>
      {match.table.fixed && <p class="muted">Only the organiser can end a night's table.</p>}
      <button type="button" class="button" onClick={onClose}>Stay</button>
    </Sheet>
  );
}
