/** Asks the players about a watcher who wants a seat, whatever else is on their screens. */

import { Prompt } from "../../ui/Prompt.tsx";
import { isolated } from "../../words/catalogue.ts";
import { asking, type Match } from "./match.ts";

function wish({ table, names }: Match, seat: number): string {
  const holder = names.of(seat);
  if (seat === table.seat) return "asks for your seat. You would lose it.";
  const { player, stood_in } = table.seats[seat];
  if (player === null) return `asks to take over from ${holder}, a bot.`;
  return stood_in
    ? `asks for ${holder}'s seat, where a bot is standing in. ${holder} would lose it.`
    : `asks for ${holder}'s seat. ${holder} is away, and would lose it.`;
}

export function SeatRequests({ match }: { match: Match }) {
  const { requests, seat: mine, seats } = match.table;
  if (mine === null || !requests.length) return null;
  const [{ player, name, seat }] = requests;
  const answer = (agree: boolean, label: string) => {
    const prominent = agree === (seats[seat].player === null);
    return (
      <button
        type="button"
        class={prominent ? "button primary" : "button"}
        onClick={asking("answer_seat", { player, agree })}
      >
        {label}
      </button>
    );
  };
  return (
    <Prompt key={`${player} ${seat}`} label="Request for a seat" count={requests.length}>
      <p>{isolated(name)} {wish(match, seat)}</p>
      {seats[seat].player !== null && (
        <small class="muted">Its result goes to whoever makes more than half of its moves.</small>
      )}
      <div class="button-row">{answer(false, "No")}{answer(true, "Agree")}</div>
    </Prompt>
  );
}
