import { help } from "../../games/help.ts";
import { LessonButton } from "../coach/Offer.tsx";
import type { Options } from "../../protocol/screen.ts";
import { withDefaults } from "../../games/options.ts";
import { gameInfo } from "../../net/offered.ts";
import { Question } from "../../games/Question.tsx";

/** A game's rules as this table's options make them, and what is the same for every game. */
export default function HowToPlay({ game, options }: { game: string; options: Options }) {
  const Help = help[game];
  return (
    <div class="how-to-play">
      <div class="button-row">
        <LessonButton game={game}>Play a guided hand</LessonButton>
      </div>
      <Help options={withDefaults(gameInfo(game).options, options)} />
      <Question asked="Can I play by keyboard?">
        Tab to your hand, move along it with the arrow keys, and raise a card with Enter or Space.
        The buttons come next.
      </Question>
      <Question asked="What can the bots see?">
        Only what a person in that seat would: their own cards, and what has happened in the open.
        Stronger bots think harder, and see no more. Hints use only what you can see.
      </Question>
      <Question asked="What does the host store about me?">
        Your name, keys that recognise this device, and your matches: every deal, move and hint,
        with its time. It stays on the host’s computer, whose owner could read the hands there.
        Practice tables store no match.
      </Question>
    </div>
  );
}
