/** The frame of "Was this fair?": a page of its own, or a sheet that leaves the table in place. */

import { Sheet } from "../../ui/Sheet.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";
import { Page } from "../../ui/Page.tsx";
import { goBack, useRoute } from "../../ui/route.ts";

const TITLE = "Was this fair?";
const Fair = onDemand(() => import("./afterwards/Fair.tsx"));

export function FairnessPage({ route }: { route: string[] }) {
  const [, subject, day] = route;
  const back = () =>
    day && day !== "lost" ? goBack("daily", subject, day, "board") : goBack("matches");
  return (
    <Page key={subject} title={TITLE} back={["Back", back]}>
      <Fair route={route} />
    </Page>
  );
}

export function FairnessSheet() {
  const route = useRoute();
  if (route[0] !== "fair") return null;
  return (
    <Sheet title={TITLE} onClose={() => goBack()} routed>
      <Fair route={route} />
    </Sheet>
  );
}
