/** A guided round on the real table. The host sends all of it at once, and hears no more. */

import { useEffect, useState } from "preact/hooks";
import { games } from "../../games/index.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { patched } from "../../protocol/patch.ts";
import type { View } from "../../protocol/screen.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameInfo } from "../../net/offered.ts";
import { playSound } from "../../ui/sound.ts";
import { Board } from "../../games/Board.tsx";
import { HOLD_MS, useMoment } from "../../board/motion.ts";
import type { Controls, Live } from "../../board/scene.ts";
import { CardText } from "../../board/cards/CardFace.tsx";
import { cardNames, cardsOf } from "../../board/cards/names.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Names } from "../../words/names.ts";

const MOVE_MS = 800;
const CARD_NAME = /\b([2-9TJQKA][CDHS])\b/;

async function fetchLesson(game: string) {
  const { players, steps } = await request("get_lesson", { game });
  let view: View;
  return {
    players: players.map((name, seat) => ({ name: seat ? name : "You", bot: seat > 0 })),
    steps: steps.map((step) => ({ ...step, view: view = patched(view, step.patch) })),
  };
}

const sameMove = (a: string, b: string) => `${a.split(" ").sort()}` === `${b.split(" ").sort()}`;

function wanted(move: string): string {
  const cards = cardsOf(move);
  return `This time, ${cards.length ? `play the ${cardNames(cards)}` : move}.`;
}

type Fetched = Awaited<ReturnType<typeof fetchLesson>>;

function Table({ players, steps, onClose }: Fetched & { onClose: () => void }) {
  const [index, setIndex] = useState(0);
  const [correction, correct] = useState("");
  const { view, say, move, told } = steps[index];
  const game = games[view.game];
  const over = index === steps.length - 1;
  // A trick or pile that has just been won is left for a moment, with nothing to read over it.
  const [waiting] = useMoment(over || Math.max(1, game.stepNumber(view)), HOLD_MS);
  const names = new Names(players, view.seat);

  function next() {
    correct("");
    setIndex(index + 1);
  }
  useEffect(() => {
    const timer = say || waiting ? undefined : setTimeout(next, MOVE_MS);
    return () => clearTimeout(timer);
  }, [index, waiting]);
  useEffect(() => {
    const sound = game.news(steps[index - 1]?.view ?? view, view, names).at(-1)?.sound;
    if (sound) playSound(sound);
  }, [index]);

  const cards = move && !waiting ? cardsOf(move) : [];
  const controls: Controls = {
    // Cards are for the learner to raise. Any other move is made ready, as by a hint.
    advised: move && !cardsOf(move).length ? steps[index] as { move: string } : null,
    ready: true,
    send: (text) => move && sameMove(text, move) ? next() : correct(wanted(move!)),
    refuse: correct,
  };

  /** A card that the rules forbid is left to the table, which gives the rule. */
  function catchWrongCard(event: MouseEvent) {
    const card = (event.target as Element).closest<HTMLElement>(".hand [data-card]");
    if (!card || !move) return;
    const wrong = !card.matches(".blocked, [data-mark]") && view.phase === "play";
    if (wrong) event.stopPropagation();
    correct(wrong ? `You could play that one. ${wanted(move)}` : "");
  }

  const live: Live = {
    controls: move && !waiting ? controls : undefined,
    left: <IconButton icon="close" label="Leave the lesson" onClick={onClose} />,
    actions: say && !move && !over && (
      <button type="button" class="button primary" onClick={next}>Next</button>
    ),
    notices: (
      <div class="remarks" role="status">
        {say && !over && !waiting && (
          <p key={index} class="panel advice">
            {correction && <b class="correction">{correction}</b>}
            <span>{say.split(CARD_NAME).map((part, at) => <CardText key={at} text={part} />)}</span>
          </p>
        )}
      </div>
    ),
  };
  const marks = Object.fromEntries(cards.map((card) => [card, "pointed" as const]));
  return (
    <div class="live">
      <div class="stage" onClickCapture={catchWrongCard}>
        <Board view={view} players={players} live={live} marks={marks} />
        {over && !waiting && (
          <div class="veil">
            <section class="curtain panel" aria-label="The score">
              <div class="curtain-body">
                <game.RoundScore view={view} players={players} names={names} round={1} />
                <p role="status">{say}</p>
              </div>
              <button type="button" class="button primary" onClick={onClose}>Done</button>
            </section>
          </div>
        )}
      </div>
      <p class="sr-only" role="log">{told}</p>
    </div>
  );
}

export default function Lesson({ game, onClose }: { game: string; onClose: () => void }) {
  const { value, error } = useAnswer(() => fetchLesson(game), [game]);
  return (
    <div class={value ? "lesson" : ""}>
      <Sheet title={`A first hand of ${gameInfo(game).title}`} onClose={onClose}>
        {value ? <Table {...value} onClose={onClose} /> : <Waiting error={error} />}
      </Sheet>
    </div>
  );
}
