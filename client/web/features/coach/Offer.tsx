/** The ways into a lesson: an offer to a new guest, and a button for any time. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isNewGuest } from "../../net/new-guest.ts";
import { onDemand } from "../../ui/OnDemand.tsx";
import { gameInfo } from "../../net/offered.ts";
import { IconButton } from "../../ui/Icon.tsx";

const Lesson = onDemand(() => import("./Lesson.tsx"));

export function LessonButton(
  { game, children }: { game: string; children: ComponentChildren },
) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>{children}</button>
      {open && <Lesson game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

export function LessonOffer({ games }: { games: readonly string[] }) {
  const [offered, setOffered] = useState(isNewGuest.get);
  function decline() {
    isNewGuest.set(false);
    setOffered(false);
  }
  if (!offered) return null;
  return (
    <section class="panel lesson-offer" aria-label="A first lesson">
      <div class="row">
        <p>
          <b>New to {games.length > 1 ? "these games" : "this game"}?</b>
          <small>A guided hand takes 3 minutes.</small>
        </p>
        <IconButton icon="close" label="No lesson, thanks" onClick={decline} />
      </div>
      <div class="button-row">
        {games.map((game) => (
          <LessonButton key={game} game={game}>Learn {gameInfo(game).title}</LessonButton>
        ))}
      </div>
    </section>
  );
}
