import { useEffect, useState } from "preact/hooks";
import { LessonOffer } from "../lesson/Offer.tsx";
import { request, useStore } from "../net/index.ts";
import type { NightView } from "../protocol/screen.ts";
import { attempt } from "../shell/asking.ts";
import { InviteSheet } from "../shell/InviteCode.tsx";
import { Page } from "../shell/Page.tsx";
import { goTo } from "../shell/route.ts";
import { HowToPlay } from "../table/index.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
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
