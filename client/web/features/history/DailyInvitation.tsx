/** The ways to play a day's Daily, and what each would count as. */

import { attempt, request } from "../../ui/asking.ts";
import type { DailyBoard } from "../../protocol/replies.ts";

function whyPractice({ day, today, attempt: first }: DailyBoard): string | null {
  if (day !== today) return "An earlier day's cards can be played as practice.";
  if (first === "abandoned") {
    return "Your attempt was abandoned, with no score. Another is practice.";
  }
  return first && "Your first attempt was the one that counts. Another is practice.";
}

export function DailyInvitation({ board }: { board: DailyBoard }) {
  const { game, day, today, table } = board;
  if (table !== null) {
    const carryOn = () => attempt(request("sit", { table }));
    return <button type="button" class="button primary large" onClick={carryOn}>Carry on</button>;
  }
  const practice = whyPractice(board);
  const open = () =>
    request("open", { setup: { game, mode: "daily", day: day < today ? day : null } });
  async function playAlone() {
    await open();
    if (!practice) await request("agree", { day });
    await request("start");
  }
  return (
    <>
      <p class="muted centred">
        {practice ?? (
          <>
            Everyone gets the same cards.{" "}
            <b>Play starts your one attempt</b>, which is ranked if you take no hint. With friends,
            it is listed but not ranked.
          </>
        )}
      </p>
      <div class="button-row">
        <button type="button" class="button large" onClick={() => attempt(open())}>
          With friends
        </button>
        <button type="button" class="button primary large" onClick={() => attempt(playAlone())}>
          {practice ? "Practise" : "Play"}
        </button>
      </div>
    </>
  );
}
