import { Emblem } from "../../games/Emblem.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { t } from "../../words/catalogue.ts";
import { gameTitle } from "../../words/labels.ts";
import { isRunning, type Match } from "./match.ts";

/** The table before there are cards: filling up in its lobby, or shuffling. */
export function Gathering({ match: { table } }: { match: Match }) {
  const lobby = table.stage === "lobby";
  return (
    <div class="gathering felt">
      {lobby ? <Emblem game={table.game} /> : (
        <div class="riffling">
          {[0, 1, 2, 3, 4, 5].map((n) => <div key={n} class="card back" style={{ "--n": n }} />)}
        </div>
      )}
      {lobby && <p>{gameTitle(table.game)}</p>}
      <h2>
        {t(lobby ? "table-take-a-seat" : isRunning(table) ? "table-shuffling" : "table-no-cards")}
      </h2>
      <ul>
        {table.seats.map(({ name, player }, seat) => (
          <li key={seat}>
            <Avatar name={name} bot={player === null} />
            {lobby && player === null ? t("lobby-free") : <bdi class="name">{name}</bdi>}
          </li>
        ))}
      </ul>
    </div>
  );
}
