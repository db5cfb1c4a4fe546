/** The ways into a lesson: an offer to a new guest, and a button for any time. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isNewGuest } from "../../net/new-guest.ts";
import { onDemand } from "../../ui/OnDemand.tsx";
import { Button } from "../../ui/Button.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Lines } from "../../ui/Row.tsx";
import { t } from "../../words/catalogue.ts";
import { gameTitle } from "../../words/labels.ts";

const Lesson = onDemand(() => import("./Lesson.tsx"));

export function LessonButton({ game, children }: { game: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{children}</Button>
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
    <section class="panel lesson-offer" aria-label={t("lesson-offer")}>
      <div class="row">
        <Lines title={t("lesson-new", { games: games.length })} notes={[t("lesson-length")]} />
        <IconButton icon="close" label={t("lesson-decline")} onClick={decline} />
      </div>
      <div class="button-row">
        {games.map((game) => (
          <LessonButton key={game} game={game}>
            {t("lesson-learn", { game: gameTitle(game) })}
          </LessonButton>
        ))}
      </div>
    </section>
  );
}
