/** Looking up a request's types by its name. */

import type { Requests } from "./requests.ts";

export type Kind = keyof Requests;
export type Reply<K extends Kind> = Requests[K]["reply"];
/** The arguments that follow a request's name: its fields, if it has any. */
export type Fields<K extends Kind> = Requests[K]["fields"] extends undefined ? []
  : [Requests[K]["fields"]];
