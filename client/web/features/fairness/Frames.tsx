/** The frame of "Was this fair?": a page of its own, or a sheet that leaves the table in place. */

import { Sheet } from "../../ui/Sheet.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";
import { Page } from "../../ui/Page.tsx";
import { goBack, useRoute } from "../../ui/route.ts";
import { t } from "../../words/catalogue.ts";

const Fair = onDemand(() => import("./afterwards/Fair.tsx"));

export function FairnessPage({ route }: { route: string[] }) {
  const [, subject, day] = route;
  const back = () =>
    day && day !== "lost" ? goBack("daily", subject, day, "board") : goBack("matches");
  return (
    <Page key={subject} title={t("fair-title")} back={[t("common-back"), back]}>
      <Fair route={route} />
    </Page>
  );
}

export function FairnessSheet() {
  const route = useRoute();
  if (route[0] !== "fair") return null;
  return (
    <Sheet title={t("fair-title")} onClose={() => goBack()} routed>
      <Fair route={route} />
    </Sheet>
  );
}
