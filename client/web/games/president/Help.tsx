import { Question } from "../../table/Question.tsx";
import { counted } from "../../words.ts";
import type { Options } from "./view.ts";

export function Help({ options }: { options: Options }) {
  const { seats, rounds } = options;
  return (
    <>
      <p>
        Get rid of your cards first to be President. The last one holding cards is the Scum. First
        place scores {seats - 1}, each later place one less, and the best total after{" "}
        {counted(rounds, "round")} wins.
      </p>
      <h3>A round</h3>
      <ul>
        <li>From weakest to strongest: 3 4 5 6 7 8 9 10 J Q K A 2. Suits do not count.</li>
        <li>
          Lead one to four cards of a rank. The others lay as many of a stronger rank, or pass.
        </li>
        <li>Once you pass, you are out of that pile. Whoever laid last takes it, and leads.</li>
        <li>
          The holder of the 3 of clubs leads the first round, and the{" "}
          {options.president_leads ? "President" : "Scum"} leads later ones.
        </li>
        {options.clear_on_two && <li>Twos take the pile at once.</li>}
        {options.clear_on_eight && <li>Eights take the pile at once.</li>}
        {options.revolution && (
          <li>
            Four of a rank is a revolution: the order flips until the next one, or the round’s end.
          </li>
        )}
        {options.equal_skips && (
          <li>You may lay the same rank again, which skips the next player.</li>
        )}
        {options.no_finish_on_two && <li>Going out on twos puts you last.</li>}
        {options.exchange && (
          <li>
            From round 2, the Scum pays the President their two best cards, and gets any two back.
            {seats > 3 && " The Vice-Scum and Vice-President do the same with one."}
          </li>
        )}
      </ul>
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
        No. You always lay as many cards as the pile has.
      </Question>
      <Question asked="May I pass when I could play?">Yes, unless you are leading.</Question>
    </>
  );
}
