/**
 * What every Daily of a game has in common, and its scoring under those options alone.
 *
 * None of it is asked of the host, which is what is being checked.
 */

import type { Options } from "../../../protocol/screen.ts";
import { type Events, named } from "./log.ts";

export const DAILY_LEVEL = "sharp";
export const DAILY_SEATS = 4;

const SEATS = [0, 1, 2, 3];
const RANKS = "23456789TJQKA";

/** Three points for the first to play all 13 cards, then two, one and none. */
function presidentPoints(rounds: Events[]): number[][] {
  return rounds.map((round) => {
    const left = SEATS.map(() => 13);
    const out = named(round, "played").filter(({ seat, cards }) => !(left[seat] -= cards.length));
    return SEATS.map((seat) => out.findIndex((play) => play.seat === seat))
      .map((place) => place < 0 ? 0 : 3 - place);
  });
}

function tricksTaken(round: Events): number[] {
  const [plays, taken] = [named(round, "played"), SEATS.map(() => 0)];
  while (plays.length) {
    const trick = plays.splice(0, 4);
    const power = ({ cards: [[rank, suit]] }: typeof trick[0]) =>
      RANKS.indexOf(rank) + (suit === "S" ? 26 : suit === trick[0].cards[0][1] ? 13 : 0);
    taken[trick.reduce((best, play) => power(play) > power(best) ? play : best).seat]++;
  }
  return taken;
}

function spadesPoints(rounds: Events[]): number[][] {
  const bags = [0, 0];
  return rounds.map((round) => {
    const taken = tricksTaken(round);
    return bags.map((carried, side) => {
      let [contract, counted, nils, newBags] = [0, 0, 0, 0];
      for (const { seat, tricks } of named(round, "bid").filter(({ seat }) => seat % 2 === side)) {
        contract += tricks;
        if (tricks) counted += taken[seat];
        else [nils, newBags] = [nils + (taken[seat] ? -100 : 100), newBags + taken[seat]];
      }
      newBags += Math.max(0, counted - contract);
      bags[side] = (carried + newBags) % 10;
      const penalty = 100 * Math.floor((carried + newBags) / 10);
      return (counted >= contract ? 10 : -10) * contract + nils + newBags - penalty;
    });
  });
}

interface Daily {
  options: Options & { rounds: number };
  /** Each side's points in each of these finished rounds, from the cards and bids alone. */
  points(rounds: Events[]): number[][];
}

export const DAILIES: Record<string, Daily> = {
  president: {
    options: {
      seats: DAILY_SEATS,
      rounds: 5,
      revolution: true,
      clear_on_two: true,
      exchange: true,
      equal_skips: false,
      clear_on_eight: false,
      no_finish_on_two: false,
      president_leads: false,
    },
    points: presidentPoints,
  },
  spades: {
    options: {
      target: 500,
      rounds: 4,
      blind_nil: false,
      floor: null,
      bag_penalty: true,
      min_contract: 0,
      lead_spades_any_time: false,
      failed_nil_helps: false,
    },
    points: spadesPoints,
  },
};
