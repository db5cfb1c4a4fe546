/** Asking the host from a component. */

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../net/store.ts";
import * as connection from "../net/connection.ts";
import * as moves from "../net/moves.ts";
import type { Fields, Kind } from "../protocol/kinds.ts";
import { partOfTap } from "./taps.ts";
import { toast } from "./toasts.tsx";

export const request: typeof connection.request = (kind, ...fields) =>
  partOfTap(connection.request(kind, ...fields));
export const move = (text: string) => partOfTap(moves.move(text));

/** Makes a request, and shows its refusal if there is one. Gives whether the host agreed. */
export function ask<K extends Kind>(kind: K, ...fields: Fields<K>): Promise<boolean> {
  return attempt(request(kind, ...fields));
}

/** A handler that does `ask`. */
export function asking<K extends Kind>(kind: K, ...fields: Fields<K>) {
  return () => ask(kind, ...fields);
}

/** Say why, if the host refuses. Gives whether it agreed. */
export function attempt(action: Promise<unknown>): Promise<boolean> {
  return action.then(() => true, (error: Error) => {
    toast(error.message, "bad");
    return false;
  });
}

interface Answer<T> {
  /** The last answer stays up while the next is on its way. */
  value?: T;
  error?: string;
}

/** Asks again when `inputs` change, and when the connection comes back after a failure. */
export function useAnswer<T>(question: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  const [tries, setTries] = useState(0);
  const online = useStore().status === "online";
  useEffect(() => {
    if (online && answer.error) setTries(tries + 1);
  }, [online]);
  useEffect(() => {
    let wanted = true;
    question().then(
      (value) => wanted && setAnswer({ value }),
      (error: Error) => wanted && setAnswer({ error: error.message }),
    );
    return () => wanted = false;
  }, [...inputs, tries]);
  return answer;
}
