import { CardFace } from "./cards/CardFace.tsx";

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
