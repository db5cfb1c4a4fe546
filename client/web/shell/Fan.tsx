import { games } from "../games/index.ts";
import { CardFace } from "../table/index.ts";

export function Fan({ cards }: { cards: readonly string[] }) {
  return (
    <span class="fan" aria-hidden="true">
      {cards.map((card, index) => (
        <span key={card} style={{ "--turn": index - (cards.length - 1) / 2 }}>
          <CardFace card={card} />
        </span>
      ))}
    </span>
  );
}

export function Emblem({ game }: { game: string }) {
  return <Fan cards={games[game].emblem} />;
}
