import { partOfTap } from "../ui/taps.ts";
import * as connection from "./connection.ts";
import * as moves from "./moves.ts";

export { current, type State, useStore } from "./store.ts";

export const request: typeof connection.request = (kind, ...fields) =>
  partOfTap(connection.request(kind, ...fields));
export const move = (text: string) => partOfTap(moves.move(text));
