import { recall } from "../../games/recall.ts";
import type { Match } from "./match.ts";

export default function Recall({ match: { table, play, players, names } }: { match: Match }) {
  const OfGame = recall[table.game];
  return play && <OfGame view={play.view} players={players} names={names} />;
}
