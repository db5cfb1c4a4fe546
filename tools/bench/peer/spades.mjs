// Spades for boardgame.io, with the default rules and no end to the match.
const RANKS = "23456789TJQKA";
const DECK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const INVALID_MOVE = "INVALID_MOVE";

function dealt(round, random) {
  const deck = random.Shuffle(DECK);
  return {
    round,
    turn: (round - 1) % 4,
    hands: [0, 1, 2, 3].map((seat) => deck.slice(13 * seat, 13 * seat + 13)),
    bids: [null, null, null, null],
    taken: [0, 0, 0, 0],
    trick: [],
    broken: false,
  };
}

function legalCards(G, seat) {
  if (seat !== G.turn || G.bids.includes(null)) return [];
  const hand = G.hands[seat];
  const fitting = hand.filter((card) =>
    G.trick.length ? card[1] === G.trick[0][1] : G.broken || card[1] !== "S"
  );
  return fitting.length ? fitting : hand;
}

function power(card, led) {
  return RANKS.indexOf(card[0]) + (card[1] === "S" ? 200 : card[1] === led ? 100 : 0);
}

function score(G, side) {
  let contract = 0, counted = 0, bags = 0, points = 0;
  for (const seat of [side, side + 2]) {
    if (G.bids[seat]) {
      contract += G.bids[seat];
      counted += G.taken[seat];
    } else {
      points += G.taken[seat] ? -100 : 100;
      bags += G.taken[seat];
    }
  }
  bags += Math.max(0, counted - contract);
  points += bags + 10 * (counted >= contract ? contract : -contract);
  G.totals[side] += points - 100 * Math.floor((G.bags[side] + bags) / 10);
  G.bags[side] = (G.bags[side] + bags) % 10;
}

function bid({ G }, tricks) {
  const valid = Number.isInteger(tricks) && tricks >= 0 && tricks <= 13;
  if (!valid || G.bids[G.turn] !== null) return INVALID_MOVE;
  G.bids[G.turn] = tricks;
  G.turn = (G.turn + 1) % 4;
}

function play({ G, random }, card) {
  if (!legalCards(G, G.turn).includes(card)) return INVALID_MOVE;
  G.hands[G.turn] = G.hands[G.turn].filter((held) => held !== card);
  G.trick.push(card);
  G.broken ||= card[1] === "S" && G.trick[0][1] !== "S";
  G.turn = (G.turn + 1) % 4;
  if (G.trick.length < 4) return;
  const powers = G.trick.map((laid) => power(laid, G.trick[0][1]));
  G.turn = (G.turn + powers.indexOf(Math.max(...powers))) % 4;
  G.taken[G.turn] += 1;
  G.trick = [];
  if (G.hands[G.turn].length) return;
  score(G, 0);
  score(G, 1);
  Object.assign(G, dealt(G.round + 1, random));
}

export const spades = {
  name: "spades",
  disableUndo: true,
  setup: ({ random }) => ({ totals: [0, 0], bags: [0, 0], ...dealt(1, random) }),
  moves: { bid: { move: bid, client: false }, play: { move: play, client: false } },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  playerView: ({ G, playerID }) => {
    const { hands, ...shown } = G;
    const counts = hands.map((hand) => hand.length);
    return { ...shown, counts, hand: hands[playerID], legal: legalCards(G, Number(playerID)) };
  },
};
