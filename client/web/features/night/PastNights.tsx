/** The screens that look back on nights: `#/nights/NIGHT/SITTING/ROUND/SIDE`, as far as it goes. */

import { useState } from "preact/hooks";
import { request, useAnswer } from "../../ui/asking.ts";
import type { NightSummary } from "../../protocol/replies.ts";
import { Emblem } from "../../games/Emblem.tsx";
import { Page } from "../../ui/Page.tsx";
import { HOME, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Deal } from "./Deal.tsx";
import { nightTitle } from "./words.ts";
import { aboutSummary, outcomeOf, Report } from "./Report.tsx";

const PAGE = 20;

function NightRow({ night }: { night: NightSummary }) {
  return (
    <li>
      <a class="row table-row" href={linkTo("nights", night.id)}>
        <Emblem game={night.plan.game} />
        <p>
          <b>{outcomeOf(night)}</b>
          <small>{nightTitle(night.plan)}{night.plan.duplicate && " · Duplicate"}</small>
          <small>{aboutSummary(night)}</small>
        </p>
        <Icon name="next" />
      </a>
    </li>
  );
}

function NightList({ before }: { before?: number }) {
  const { value, error } = useAnswer(() => request("list_nights", { before: before ?? null }), []);
  const [more, setMore] = useState(false);
  if (!value) return <Waiting error={error} />;
  if (!value.length) {
    return (
      <p class="panel empty">No {before ? "earlier nights" : "card night has been held yet"}.</p>
    );
  }
  return (
    <>
      <ul class="panel rows">{value.map((night) => <NightRow key={night.id} night={night} />)}</ul>
      {more ? <NightList before={value.at(-1)!.id} /> : value.length === PAGE && (
        <button
          type="button"
          class="button"
          onClick={() => setMore(true)}
        >
          Earlier nights
        </button>
      )}
    </>
  );
}

export function PastNights({ route }: { route: string[] }) {
  const at = route.slice(1).map((part) => parseInt(part));
  const [night, sitting, round] = at;
  if (night && sitting && round) {
    return <Deal key={`${night} ${sitting}`} at={at} />;
  }
  if (night) return <Report key={night} night={night} />;
  return (
    <Page title="Past nights" back={HOME}>
      <NightList />
    </Page>
  );
}
