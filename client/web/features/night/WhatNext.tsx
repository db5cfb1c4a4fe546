import type { NightView } from "../../protocol/screen.ts";
import { newsFor } from "./news.ts";

/** Under a match's result, for someone who has not yet gone back to the night. */
export default function WhatNext({ night, me }: { night: NightView; me: string | null }) {
  const { title, detail } = newsFor(night, me);
  return (
    <p class="night-next" role="status">
      {night.stage === "drawn" && <small>Sitting {night.sitting} of {night.sittings}</small>}
      <b>{title}</b> {detail}
      {night.stage === "drawn" && night.organiser?.player === me && <b>It is yours to start.</b>}
    </p>
  );
}
