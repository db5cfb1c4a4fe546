/** A bot's advice, with the cards that it names drawn. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Advice, Worth } from "../protocol/replies.ts";
import { t, worded } from "../words/catalogue.ts";
import { levelName } from "../words/labels.ts";
import { CardChip } from "./cards/CardFace.tsx";
import { moveName, sentence } from "./reasons.ts";

const PACK = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

export const worthWhy = ({ facts }: Worth) => facts.map((fact) => worded(fact)).join(" ");

/** A message in which CARDS has written some. A joker keeps its name. */
export function WithCards({ text }: { text: string }) {
  const signs = PACK.map(([rank, suit]) => t("cards-sign", { rank, suit }));
  const parts = text.split(new RegExp(`(${signs.join("|")})`));
  return parts.map((part, at) =>
    at % 2 ? <CardChip key={at} card={PACK[signs.indexOf(part)]} /> : part
  );
}

type Facts = Pick<Advice, "game" | "facts">;

/** The reason for a `move` that is in words already, which stands out. */
export function Idea({ move, of }: { move: string; of: Facts }) {
  const [before, after] = sentence("\0", of).split("\0").map((text) => (
    <WithCards key={text} text={text} />
  ));
  return (
    <>
      {before}
      <b>
        <WithCards text={move} />
      </b>
      {after}
    </>
  );
}

interface Props {
  move: string;
  of: Facts;
  figures: string | null;
  children?: ComponentChildren;
}

/** The idea, and behind a tap the figures. They take its place, so that no more room is needed. */
export function Reason({ move, of, figures, children }: Props) {
  const [counting, count] = useState(false);
  return (
    <>
      {counting ? <WithCards text={figures!} /> : <Idea move={moveName(move)} of={of} />} {children}
      {figures && (
        <button
          type="button"
          class="in-text figures-switch"
          onClick={() => count(!counting)}
        >
          {t(counting ? "review-idea" : "review-figures")}
        </button>
      )}
    </>
  );
}

export const Hint = (advice: Advice) => (
  <Reason move={advice.move} of={advice} figures={advice.odds && worded(advice.odds)}>
    <small>{t("review-advice-from", { level: levelName(advice.level) })}</small>
    {" "}
  </Reason>
);
