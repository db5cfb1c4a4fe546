/** The screens that look back on nights: `#/nights/NIGHT/SITTING/ROUND/SIDE`, as far as it goes. */

import type { NightSummary } from "../../protocol/replies.ts";
import { request } from "../../ui/asking.ts";
import { Page } from "../../ui/Page.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { linkTo, toHome } from "../../ui/route.ts";
import { Lines, LinkRow } from "../../ui/Row.tsx";
import { t } from "../../words/catalogue.ts";
import { dotted } from "../../words/labels.ts";
import { Deal } from "./Deal.tsx";
import { aboutSummary, outcomeOf, Report } from "./Report.tsx";
import { nightTitle } from "./words.ts";

function NightRow({ night }: { night: NightSummary }) {
  const kind = dotted(nightTitle(night.plan), night.plan.duplicate && t("night-duplicate"));
  return (
    <LinkRow href={linkTo("nights", night.id)}>
      <Lines title={outcomeOf(night)} notes={[kind, aboutSummary(night)]} />
    </LinkRow>
  );
}

export function PastNights({ route }: { route: string[] }) {
  const at = route.slice(1).map((part) => parseInt(part));
  const [night, sitting, round] = at;
  if (night && sitting && round) return <Deal key={`${night} ${sitting}`} at={at} />;
  if (night) return <Report key={night} night={night} />;
  return (
    <Page title={t("night-past")} back={toHome()}>
      <Paged
        ask={(before) => request("list_nights", { before })}
        size={20}
        words={{
          none: t("night-none"),
          earlier: t("night-earlier"),
          noEarlier: t("night-none-earlier"),
        }}
      >
        {(nights) => (
          <div class="panel rows">{nights.map((one) => <NightRow key={one.id} night={one} />)}</div>
        )}
      </Paged>
    </Page>
  );
}
