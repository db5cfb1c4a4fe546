/** The top of a night's page: the organiser's next step, or where a guest stands. */

import { useStore } from "../../net/store.ts";
import type { NightView } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { InviteCode } from "../../ui/InviteCode.tsx";
import { t } from "../../words/catalogue.ts";
import { newsFor, ownProgress } from "./news.ts";
import { OwnPartner } from "./Partner.tsx";
import { nextStep } from "./step.ts";
import { awaited, howFar } from "./words.ts";

export function Headline({ night }: { night: NightView }) {
  const { me, table } = useStore().screen!;
  const { id, you, stage } = night;
  const own = ownProgress(night);
  const isPlaying = you.signed_in && own?.status === "running";
  const isAway = isPlaying && own.id !== table?.id;
  const isOrganiser = night.organiser?.player === me.player;
  const goesOn = stage !== "finished";
  const [news, step] = [newsFor(night, me.player), nextStep(night)];
  // The host's owner may take the step too, but is a guest first. One's own match comes before all.
  const leads = step && isOrganiser && !isAway;
  const { title, detail } = leads ? step : news;
  const waiting = goesOn && !leads && !isPlaying && awaited(night);
  const offer = (label: string, onClick?: () => unknown, isMain?: boolean) => (
    <Button look={isMain ? "primary large" : ""} onClick={onClick}>{label}</Button>
  );
  const returning = t(me.spare ? "home-play-here" : "night-my-table");
  return (
    <section class="panel stack night-headline" aria-label={t("night-next")}>
      <div role="status">
        <small class="muted">{howFar(night)}</small>
        <h2>{night.winners.length > 0 && <Icon name="trophy" />} {title}</h2>
        {detail && <p>{detail}</p>}
        {waiting && waiting !== title && <p class="muted">{waiting}</p>}
      </div>
      {isAway &&
        offer(returning, asking("sit", { table: own.id }), true)}
      {step?.label && offer(step.label, step.act, leads)}
      {leads && stage === "drawn" && you.signed_in && (
        <p class="night-next" role="status">
          <b>{news.title}</b> {news.detail}
        </p>
      )}
      {you.may.includes("sign_in") && !isOrganiser &&
        offer(t("night-sign-in"), asking("sign_in", { night: id }), true)}
      {you.sitting_out && goesOn &&
        offer(t("night-deal-me-in"), asking("sit_out", { night: id, out: false }))}
      {you.may.includes("take_over") &&
        offer(t("night-take-over"), asking("take_over", { night: id }))}
      {me.spare && you.signed_in && !isAway && goesOn && (
        <p class="muted">{t("night-other-device")}</p>
      )}
      {stage === "gathering" && you.organising && <InviteCode />}
      {you.may.includes("pair_up") && <OwnPartner night={night} me={me.player} />}
    </section>
  );
}
