import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../net/store.ts";
import type { NightView } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { InviteSheet } from "../../ui/InviteCode.tsx";
import { Page } from "../../ui/Page.tsx";
import { goTo } from "../../ui/route.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { t } from "../../words/catalogue.ts";
import { ownNight } from "./Entrance.tsx";
import Overview from "./Overview.tsx";
import { nightTitle } from "./words.ts";

interface Props {
  night: NightView;
  /** How to play the night's game, and the offer of a lesson in it. */
  help: ComponentChildren;
  lesson: ComponentChildren;
}

export function NightPage({ night, help, lesson }: Props) {
  const [sheet, show] = useState<"invite" | "help" | null>(null);
  const close = () => show(null);
  const { plan, stage, you } = night;
  // The news is at the top.
  useEffect(() => {
    scrollTo(0, 0);
  }, [night.sitting, stage === "gathering", stage === "finished"]);
  // Their own night has the plain address, so Home needs another.
  const isIn = ownNight(useStore().screen!) !== null;
  const goHome = isIn ? () => goTo("home") : asking("follow_night", { night: null });
  const tools = (
    <>
      <IconButton icon="help" label={t("common-help")} onClick={() => show("help")} />
      <IconButton icon="qr" label={t("common-invite-friends")} onClick={() => show("invite")} />
    </>
  );
  return (
    <Page title={nightTitle(plan)} back={[t("common-home"), goHome]} tools={tools}>
      <Overview night={night}>{stage === "gathering" && !you.organising && lesson}</Overview>
      {sheet === "invite" && <InviteSheet onClose={close} />}
      {sheet === "help" && <Sheet title={t("common-help")} onClose={close}>{help}</Sheet>}
    </Page>
  );
}
