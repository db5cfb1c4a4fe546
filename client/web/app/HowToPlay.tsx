import { LessonButton } from "../features/coach/Offer.tsx";
import { HowToPlay } from "../features/rules/HowToPlay.tsx";
import type { Options } from "../protocol/screen.ts";
import { t } from "../words/catalogue.ts";

export default function HowToPlayOrLearn({ game, options }: { game: string; options: Options }) {
  return (
    <HowToPlay game={game} options={options}>
      <LessonButton game={game}>{t("help-lesson")}</LessonButton>
    </HowToPlay>
  );
}
