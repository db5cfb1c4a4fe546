/** What a client may ask. client/protocol/requests.py describes each request. */

import type * as replies from "./replies.ts";
import type { Level, Options } from "./screen.ts";

export interface Setup {
  game: string;
  mode: string;
  options?: Options;
  level?: Level;
  hints?: boolean;
  day?: string | null;
}

interface Asks<Fields = undefined, Reply = null> {
  fields: Fields;
  reply: Reply;
}

export interface MatchFilter {
  game?: string | null;
  player?: string | null;
  since?: number | null;
  until?: number | null;
  before?: number | null;
}

export interface Requests {
  hello: Asks<{ key: Uint8Array; proof: Uint8Array }>;
  ping: Asks;
  presence: Asks<{ here: boolean }>;
  name: Asks<{ name: string; numbered?: boolean }>;
  knock: Asks<{ name: string; commitment: Uint8Array }, Uint8Array>;
  knock_reveal: Asks<{ nonce: Uint8Array }>;

  admit: Asks<{ knock: number; player?: string | null }>;
  decline: Asks<{ knock: number }>;
  remove: Asks<{ player: string }>;
  change_invite: Asks;

  open: Asks<{ setup: Setup }>;
  sit: Asks<{ table: number; seat?: number | null }>;
  watch: Asks<{ table: number }>;
  leave: Asks;
  configure: Asks<{ setup: Setup }>;
  set_level: Asks<{ seat: number; level: Level }>;
  swap: Asks<{ seat: number; other: number }>;
  unseat: Asks<{ seat: number }>;
  start: Asks;
  reopen: Asks;
  commit: Asks<{ tag: string; commitment: string }>;
  reveal: Asks<{ tag: string; value: string }>;

  make_move: Asks<{ token: string; tag: string; version: number; move: string }>;
  ready: Asks<{ round: number }>;
  hint: Asks<undefined, replies.Advice>;
  coach: Asks<undefined, replies.SuitAdvice[]>;
  pause: Asks;
  resume: Asks;
  abandon: Asks;
  stand_in: Asks<{ seat: number }>;
  auto_stand_in: Asks<{ after: number | null }>;
  take_back: Asks;
  give_up: Asks;
  ask_seat: Asks<{ seat: number }>;
  answer_seat: Asks<{ player: string; agree: boolean }>;

  get_proof: Asks<{ match: number; round: number }, replies.Proof>;
  list_people: Asks<undefined, replies.Person[]>;
  list_matches: Asks<MatchFilter, replies.MatchSummary[]>;
  get_record: Asks<{ match: number }, string>;
  upload: Asks<{ offset: number; total: number; data: Uint8Array }>;
  get_replay: Asks<{ match: number | null; round: number; seat: number | null }, replies.Replay>;
  get_review: Asks<{ match: number | null; seat: number }>;
  play_on: Asks<{ match: number | null; round: number; step: number; seat: number; level?: Level }>;
  get_daily: Asks<{ game: string; day?: string | null }, replies.DailyBoard>;
  get_records: Asks<{ player?: string | null }, replies.PlayerRecord[]>;
  reset_record: Asks<{ game: string }>;
}

export type Kind = keyof Requests;
export type Reply<K extends Kind> = Requests[K]["reply"];
/** The arguments that follow a request's name: its fields, if it has any. */
export type Fields<K extends Kind> = Requests[K]["fields"] extends undefined ? []
  : [Requests[K]["fields"]];
