import { useEffect, useState } from "preact/hooks";
import { LessonOffer } from "../coach/Offer.tsx";
import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { NightView } from "../../protocol/screen.ts";
import { InviteSheet } from "../../ui/InviteCode.tsx";
import { Page } from "../../ui/Page.tsx";
import { goTo } from "../../ui/route.ts";
import { HowToPlay } from "../../app/parts.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { nightTitle, ownNight } from "./Entrance.tsx";
import Overview from "./Overview.tsx";

export default function NightPage({ night }: { night: NightView }) {
  const [sheet, show] = useState<"invite" | "help" | null>(null);
  const close = () => show(null);
  const { plan, stage, you } = night;
  // The news is at the top.
  useEffect(() => {
    scrollTo(0, 0);
  }, [night.sitting, stage === "gathering", stage === "finished"]);
  // Their own night has the plain address, so Home needs another.
  const isIn = ownNight(useStore().screen!) !== null;
  const goHome = () => isIn ? goTo("home") : attempt(request("follow_night", { night: null }));
  const tools = (
    <>
      <IconButton icon="help" label="How to play" onClick={() => show("help")} />
      <IconButton icon="qr" label="Invite friends" onClick={() => show("invite")} />
    </>
  );
  return (
    <Page title={nightTitle(plan)} back={["Home", goHome]} tools={tools}>
      <Overview night={night} />
      {stage === "gathering" && !you.organising && <LessonOffer games={[plan.game]} />}
      {sheet === "invite" && <InviteSheet onClose={close} />}
      {sheet === "help" && (
        <Sheet title="How to play" onClose={close}>
          <HowToPlay game={plan.game} options={plan.options} />
        </Sheet>
      )}
    </Page>
  );
}
