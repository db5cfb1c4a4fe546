/** A place in a replay, and the ways to move it. Rounds are fetched one at a time. */

import { useEffect, useState } from "preact/hooks";
import type { Player } from "../../board/scene.ts";
import { bookmarkOf, type Place } from "../../net/bookmark.ts";
import { useAnswer } from "../../ui/asking.ts";
import { patched } from "../../protocol/patch.ts";
import type { Replay } from "../../protocol/replies.ts";
import type { View } from "../../protocol/screen.ts";
import { useTimeout } from "../../ui/timers.ts";
import { requestAbout } from "../../ui/upload.ts";
import { sitterName } from "../../words/names.ts";
import { ownSeat } from "./own-seat.ts";

const STEP_MS = 900;
const SCORE_MS = 2500;

export interface Playback extends Place {
  replay: Replay;
  views: View[];
  players: Player[];
  playing: boolean;
  jump(to: Partial<Place>): void;
  nudge(by: 1 | -1): void;
  togglePlay(): void;
}

async function fetchRound(match: number | null, round: number, seat: number) {
  const replay = await requestAbout("get_replay", { match, round, seat });
  let view: View;
  const views = replay.steps.map(({ patch }) => view = patched(view, patch));
  const players = replay.players.map((one) => ({ name: sitterName(one), bot: one.level !== null }));
  return { replay, views, players };
}

/** It opens where it was left unless it is `afresh`, and otherwise at the reader's first deal. */
export function usePlayback(
  match: number | null,
  afresh: boolean,
): { playback?: Playback; error?: string } {
  const [place, setPlace] = useState(() =>
    match === null || afresh ? null : bookmarkOf(match).get()
  );
  const [playing, setPlaying] = useState(false);
  const wanted = place ?? { round: 1, step: 0, seat: 0 };
  const ask = () => fetchRound(match, wanted.round, wanted.seat);
  const { value, error } = useAnswer(ask, [wanted.round, wanted.seat]);
  const loaded = place && value?.replay.round === place.round && value.replay.seat === place.seat;
  const [shown, setShown] = useState<typeof value & Place>();
  const now = loaded
    ? { ...value, ...place, step: Math.min(place.step, value.views.length - 1) }
    : shown;

  useEffect(() => {
    if (value && !place) setPlace({ ...wanted, seat: ownSeat(value.replay.players) ?? 0 });
  }, [value]);

  function go(to: Partial<Place>) {
    const next = { ...wanted, step: loaded ? now!.step : wanted.step, ...to };
    if (match !== null) bookmarkOf(match).set(next);
    setShown(now);
    setPlace(next);
  }

  const atRoundsEnd = !!now && now.step === now.views.length - 1;
  const atEnd = atRoundsEnd && now.round === now.replay.rounds;

  function advance(by: 1 | -1) {
    if (!loaded || !now || (by > 0 && atEnd)) return;
    if (by > 0 && atRoundsEnd) go({ round: now.round + 1, step: 0 });
    else if (now.step + by >= 0) go({ step: now.step + by });
    else if (now.round > 1) go({ round: now.round - 1, step: Number.MAX_SAFE_INTEGER });
  }

  useEffect(() => {
    if (atEnd) setPlaying(false);
  }, [atEnd, playing]);
  const wait = playing && !!loaded && (atRoundsEnd ? SCORE_MS : STEP_MS);
  useTimeout(() => advance(1), wait, [wait, place]);

  if (error || !now) return { error };
  const playback: Playback = {
    ...now,
    playing,
    jump(to) {
      setPlaying(false);
      go(to);
    },
    nudge(by) {
      setPlaying(false);
      advance(by);
    },
    togglePlay() {
      if (atEnd) go({ round: 1, step: 0 });
      setPlaying(!playing);
    },
  };
  return { playback };
}
