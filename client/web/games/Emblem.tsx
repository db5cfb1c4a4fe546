import { Fan } from "../board/Fan.tsx";
import { games } from "./index.ts";

export function Emblem({ game }: { game: string }) {
  return <Fan cards={games[game].emblem} />;
}
