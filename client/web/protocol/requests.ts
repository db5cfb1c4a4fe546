// deno-fmt-ignore-file
// Written by `python -m tools.page_types`. The Python structs describe each field.
import type { Advice, DailyBoard, DailyMonth, DealComparison, GameTotal, Lesson, LinkedDevice, MatchSummary, NightEstimate, NightReport, NightSummary, Person, Profile, Proof, Replay, Standings, Strength, Worth } from "./replies.ts";

export interface Setup {
  game: string;
  mode: string;
  options?: Record<string, boolean | number | string | null>;
  level?: string;
  hints?: boolean;
  day?: string | null;
  rules_name?: string | null;
  take_backs?: boolean;
}

export interface NightSetup {
  setup: Setup;
  format?: "mixer" | "pairs";
  duplicate?: boolean;
  sittings?: number;
  rounds?: number | null;
  largest?: number | null;
}

export interface Requests {
  save_rules: { fields: { game: string; name: string; options: Record<string, boolean | number | string | null>; replace?: boolean }; reply: null };
  delete_rules: { fields: { game: string; name: string }; reply: null };
  get_lesson: { fields: { game: string }; reply: Lesson };
  open: { fields: { setup: Setup }; reply: null };
  sit: { fields: { table: number; seat?: number | null }; reply: null };
  watch: { fields: { table: number }; reply: null };
  leave: { fields: undefined; reply: null };
  configure: { fields: { setup: Setup }; reply: null };
  set_level: { fields: { seat: number; level: string }; reply: null };
  swap: { fields: { seat: number; other: number }; reply: null };
  unseat: { fields: { seat: number }; reply: null };
  start: { fields: undefined; reply: null };
  reopen: { fields: undefined; reply: null };
  agree: { fields: { day: string }; reply: null };
  join_next: { fields: { wanted?: boolean }; reply: null };
  set_speed: { fields: { speed: "fast" | "normal" | "relaxed" }; reply: null };
  estimate_night: { fields: { night: NightSetup }; reply: NightEstimate };
  open_night: { fields: { night: NightSetup; playing?: boolean }; reply: number };
  follow_night: { fields: { night: number | null }; reply: null };
  sign_in: { fields: { night: number; player?: string | null }; reply: null };
  sign_out: { fields: { night: number; player?: string | null }; reply: null };
  sit_out: { fields: { night: number; out?: boolean; player?: string | null }; reply: null };
  pair_up: { fields: { night: number; partner: string | null; player?: string | null }; reply: null };
  take_over: { fields: { night: number }; reply: null };
  make_draw: { fields: { night: number }; reply: null };
  swap_people: { fields: { night: number; player: string; other: string }; reply: null };
  start_sitting: { fields: { night: number }; reply: null };
  hurry_table: { fields: { night: number; table: number }; reply: null };
  end_table: { fields: { night: number; table: number }; reply: null };
  add_sitting: { fields: { night: number }; reply: null };
  remove_sitting: { fields: { night: number }; reply: null };
  end_night: { fields: { night: number }; reply: null };
  hand_on: { fields: { night: number; player: string }; reply: null };
  list_nights: { fields: { before?: number | null }; reply: readonly NightSummary[] };
  get_night: { fields: { night: number }; reply: NightReport };
  compare_deal: { fields: { night: number; sitting: number; round: number }; reply: DealComparison };
  get_proof: { fields: { match: number; round: number; to_abandonment?: boolean }; reply: Proof };
  list_matches: { fields: { game?: string | null; player?: string | null; since?: number | null; until?: number | null; before?: number | null }; reply: readonly MatchSummary[] };
  get_record: { fields: { match: number }; reply: string };
  upload: { fields: { offset: number; total: number; data: Uint8Array }; reply: null };
  get_replay: { fields: { match: number | null; round?: number; seat?: number | null }; reply: Replay };
  get_review: { fields: { match: number | null; seat: number }; reply: null };
  get_par: { fields: { match: number | null }; reply: null };
  play_on: { fields: { match: number | null; round: number; step: number; seat: number; level?: "casual" | "master" | "sharp" | "steady" }; reply: null };
  get_strength: { fields: { match: number }; reply: Strength };
  get_overall_strength: { fields: { game: string }; reply: Strength };
  hello: { fields: { key: Uint8Array; proof: Uint8Array; device?: string; big_screen?: boolean; beside?: Uint8Array | null; beside_proof?: Uint8Array }; reply: null };
  ping: { fields: undefined; reply: null };
  presence: { fields: { here: boolean }; reply: null };
  name: { fields: { name: string; numbered?: boolean }; reply: null };
  choose_face: { fields: { face: "alien" | "bear" | "cat" | "chick" | "dog" | "fox" | "frog" | "ghost" | "koala" | "lion" | "octopus" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | null }; reply: null };
  knock: { fields: { name: string; commitment: Uint8Array; claim?: "me" | "namesake" | "new" | "screen" }; reply: Uint8Array };
  knock_reveal: { fields: { nonce: Uint8Array }; reply: null };
  big_screen: { fields: { on?: boolean }; reply: null };
  admit: { fields: { knock: number; player?: string | null }; reply: null };
  approve_screen: { fields: { device: string }; reply: null };
  decline: { fields: { knock: number }; reply: null };
  remove: { fields: { player: string }; reply: null };
  unlink: { fields: { device: string }; reply: null };
  merge: { fields: { player: string; into: string }; reply: null };
  list_devices: { fields: undefined; reply: readonly LinkedDevice[] };
  change_invite: { fields: undefined; reply: null };
  list_people: { fields: undefined; reply: readonly Person[] };
  commit: { fields: { tag: string; commitment: string }; reply: null };
  reveal: { fields: { tag: string; value: string }; reply: null };
  make_move: { fields: { token: string; tag: string; version: number; move: string }; reply: null };
  claim_rest: { fields: { tag: string; version: number }; reply: null };
  ready: { fields: { round: number }; reply: null };
  hint: { fields: undefined; reply: Advice };
  coach: { fields: undefined; reply: readonly Worth[] };
  react: { fields: { reaction: "bravo" | "hmm" | "laugh" | "oops" | "thanks" | "wow" }; reply: null };
  pause: { fields: undefined; reply: null };
  resume: { fields: undefined; reply: null };
  abandon: { fields: undefined; reply: null };
  undo: { fields: { version?: number | null; tag?: string | null }; reply: null };
  answer: { fields: { question: number; yes: boolean }; reply: null };
  stand_in: { fields: { seat: number }; reply: null };
  auto_stand_in: { fields: { after: number | null }; reply: null };
  take_back: { fields: undefined; reply: null };
  give_up: { fields: undefined; reply: null };
  ask_seat: { fields: { seat: number }; reply: null };
  answer_seat: { fields: { player: string; agree: boolean }; reply: null };
  get_daily: { fields: { game: string; day?: string | null }; reply: DailyBoard };
  get_totals: { fields: { player?: string | null }; reply: readonly GameTotal[] };
  get_daily_month: { fields: { game: string; month?: string | null; player?: string | null }; reply: DailyMonth };
  reset_record: { fields: { game: string }; reply: null };
  get_standings: { fields: { game?: string | null; span?: "all" | "season" | "tonight"; season?: number | null }; reply: Standings };
  get_standings_csv: { fields: { game: string; span?: "all" | "season" | "tonight"; season?: number | null; separator?: "," | ";" }; reply: Uint8Array };
  get_night_csv: { fields: { night: number; separator?: "," | ";" }; reply: Uint8Array };
  get_profile: { fields: { game: string; player?: string | null }; reply: Profile };
  begin_season: { fields: { name: string }; reply: null };
  back_up: { fields: undefined; reply: string };
  stop_host: { fields: undefined; reply: null };
}
