import { Avatar } from "../../ui/Avatar.tsx";
import { CardFace } from "../../board/cards/CardFace.tsx";
import type { Match } from "./match.ts";

/** The table before there are cards: filling up in its lobby, or shuffling. */
export function Gathering({ match }: { match: Match }) {
  const { table, game } = match;
  const lobby = table.stage === "lobby";
  return (
    <div class="gathering felt">
      <div class={lobby ? "deck spread" : "deck riffling"}>
        {lobby ? game.emblem.map((card) => <CardFace key={card} card={card} />) : Array.from(
          { length: 6 },
          (_, n) => <div key={n} class="card back" style={{ "--n": n }} />,
        )}
      </div>
      <h2>
        {lobby
          ? "Take a seat"
          : table.stage === "shuffling" && "Shuffling" || "No cards were dealt"}
      </h2>
      <ul>
        {table.seats.map(({ name, player }, seat) => (
          <li key={seat}>
            <Avatar name={name} bot={player === null} />
            <bdi class="name">{lobby && player === null ? "Free seat" : name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
