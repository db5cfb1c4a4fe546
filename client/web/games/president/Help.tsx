import { Question } from "../Question.tsx";
import { counted } from "../../words/english.ts";
import type { Options } from "./view.ts";

function Jokers({ options: { jokers, decks, revolution, exchange } }: { options: Options }) {
  return (
    <>
      <h3>The jokers</h3>
      <ul>
        <li>
          There are{" "}
          {decks > 1 ? "four" : "two"}. Big (B) and Little (L) are equal in play, and beat every
          rank{revolution && ", even in a revolution"}.
        </li>
        {jokers === "high"
          ? <li>A joker is laid alone. It beats a set of any size, and takes the pile at once.</li>
          : (
            <>
              <li>
                Jokers are wild: laid with cards of a rank, they count as that rank. To add one,
                raise your cards and then tap the joker.
              </li>
              <li>Jokers by themselves must be as many as the pile has, and take it at once.</li>
            </>
          )}
        {exchange && <li>They are the best cards in the exchange.</li>}
      </ul>
    </>
  );
}

export function Help({ options }: { options: Options }) {
  const { seats, rounds, decks, jokers } = options;
  const equals = options.equal_plays || options.equal_skips;
  const anySize = decks > 1 || jokers === "wild";
  return (
    <>
      <p>
        Get rid of your cards first to be President. The last one holding cards is the Scum. First
        place scores {seats - 1}, each later place one less, and the best total after{" "}
        {counted(rounds, "round")} wins.
      </p>
      <h3>A round</h3>
      <ul>
        {decks > 1 && <li>Two decks are dealt, so every card has a twin.</li>}
        <li>
          From weakest to strongest: 3 4 5 6 7 8 9 10 J Q K A 2{jokers !== "none" && " joker"}.
          Suits do not count.
        </li>
        <li>
          Lead {anySize ? "any number of" : "one to four"}{" "}
          cards of a rank. The others lay as many of {equals ? "the same or a" : "a"}{" "}
          stronger rank, or pass.
        </li>
        <li>
          {options.pass_locks_out
            ? "Once you pass, you are out of that pile. Whoever laid last takes it, and leads."
            : "After a pass you may still come back in. When a play goes round unbeaten, whoever laid it takes the pile, and leads."}
        </li>
        <li>
          {decks > 1 ? "The lowest seat that holds a" : "The holder of the"}{" "}
          3 of clubs leads the first round, and the {options.president_leads ? "President" : "Scum"}
          {" "}
          leads later ones.
        </li>
        {options.clear_on_two && <li>Twos take the pile at once.</li>}
        {options.clear_on_eight && <li>Eights take the pile at once.</li>}
        {options.clear_on_four && (
          <li>
            Four of a rank on top of the pile take it at once{equals &&
              ", also when several players laid them"}.
          </li>
        )}
        {options.revolution && (
          <li>
            A set of four{anySize && " or more"}{" "}
            is a revolution: the order flips until the next one, or the round’s end.
          </li>
        )}
        {options.equal_skips && (
          <li>You may lay the same rank again, which skips the next player.</li>
        )}
        {options.no_finish_on_two && (
          <li>Going out on twos{jokers !== "none" && ", or with a joker,"} puts you last.</li>
        )}
        {options.exchange && (
          <li>
            From round 2, the Scum pays the President their two best cards, and gets any two back.
            {seats > 3 && " The Vice-Scum and Vice-President do the same with one."}
          </li>
        )}
      </ul>
      {jokers !== "none" && <Jokers options={options} />}
      <h3>Advice</h3>
      <p>
        Lead your weak cards early, keep your sets together, and save a strong card to win the lead
        back. A pile is not always worth winning.
      </p>
      <Question asked="How do I lead only part of a set?">
        A tap raises the whole set. Tap a raised card to put it back, or use the number beside Play.
      </Question>
      <Question asked="What is the gauge on each card?">
        Its strength just now: the fuller the gauge, the more the card beats.
      </Question>
      <Question asked="Can one 2 beat a pair?">
        No. You always lay as many cards as the pile has{jokers === "high" &&
          ", unless you lay a joker"}.
      </Question>
      <Question asked="May I pass when I could play?">Yes, unless you are leading.</Question>
    </>
  );
}
