import { Avatar } from "../../ui/Avatar.tsx";
import { CardFace } from "../../board/cards/CardFace.tsx";
import { t } from "../../words/catalogue.ts";
import { isRunning, type Match } from "./match.ts";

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
        {t(lobby ? "table-take-a-seat" : isRunning(table) ? "table-shuffling" : "table-no-cards")}
      </h2>
      <ul>
        {table.seats.map(({ name, player }, seat) => (
          <li key={seat}>
            <Avatar name={name} bot={player === null} />
            {lobby && player === null ? t("table-free-seat") : <bdi class="name">{name}</bdi>}
          </li>
        ))}
      </ul>
    </div>
  );
}
