/** The screens that look back on nights: `#/nights/NIGHT/SITTING/ROUND/SIDE`, as far as it goes. */

import { useState } from "preact/hooks";
import { request, useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page } from "../../ui/Page.tsx";
import { goTo, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { t } from "../../words/catalogue.ts";
import { Deal } from "./Deal.tsx";
import { aboutSummary, outcomeOf, Report } from "./Report.tsx";
import { dotted, nightTitle } from "./words.ts";

const PAGE = 20;

function NightList({ before = null }: { before?: number | null }) {
  const { value, error } = useAnswer(() => request("list_nights", { before }), []);
  const [more, setMore] = useState(false);
  if (!value) return <Waiting error={error} />;
  if (!value.length) {
    return <p class="panel centred">{t(before ? "night-none-earlier" : "night-none")}</p>;
  }
  return (
    <>
      <div class="panel rows">
        {value.map((night) => (
          <a key={night.id} class="row" href={linkTo("nights", night.id)}>
            <p>
              <b>{outcomeOf(night)}</b>
              <small>
                {dotted(nightTitle(night.plan), night.plan.duplicate && t("night-duplicate"))}
              </small>
              <small>{aboutSummary(night)}</small>
            </p>
            <Icon name="next" />
          </a>
        ))}
      </div>
      {more && <NightList before={value.at(-1)!.id} />}
      {!more && value.length === PAGE && (
        <Button onClick={() => setMore(true)}>{t("night-earlier")}</Button>
      )}
    </>
  );
}

export function PastNights({ route }: { route: string[] }) {
  const at = route.slice(1).map((part) => parseInt(part));
  const [night, sitting, round] = at;
  if (night && sitting && round) return <Deal key={`${night} ${sitting}`} at={at} />;
  if (night) return <Report key={night} night={night} />;
  return (
    <Page title={t("night-past")} back={[t("common-home"), () => goTo()]}>
      <NightList />
    </Page>
  );
}
