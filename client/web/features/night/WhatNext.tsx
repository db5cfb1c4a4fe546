import type { NightView } from "../../protocol/screen.ts";
import { t } from "../../words/catalogue.ts";
import { newsFor } from "./news.ts";

/** Under a match's result, for someone who has not yet gone back to the night. */
export default function WhatNext({ night, me }: { night: NightView; me: string | null }) {
  const { title, detail } = newsFor(night, me);
  const { stage, sitting, sittings, organiser } = night;
  return (
    <p class="night-next" role="status">
      {stage === "drawn" && <small>{t("night-sitting-of", { sitting, sittings })}</small>}
      <b>{title}</b> {detail}
      {stage === "drawn" && organiser?.player === me && <b>{t("night-yours-to-start")}</b>}
    </p>
  );
}
