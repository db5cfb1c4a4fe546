/** The way to "Was this fair?". It speaks up only when a check of this table's match has failed. */

import { useStore } from "../../net/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words/catalogue.ts";

function Quiet({ to, label, ticked }: { to: string; label: string; ticked?: boolean }) {
  return (
    <a class="button quiet round shield" href={`#/fair/${to}`} aria-label={label} title={label}>
      <Icon name={ticked ? "shield" : "plainShield"} />
    </a>
  );
}

function OfMatch({ match }: { match: number }) {
  const { screen, verdicts, openingFault } = useStore();
  const isHere = screen?.table?.match === match;
  const rounds = isHere ? Object.values(verdicts) : [];
  const fault = isHere && (rounds.find(({ ok }) => !ok)?.text ?? openingFault);
  if (fault) {
    return (
      <p class="shield-warning" role="alert">
        <a href={`#/fair/${match}`}>
          <Icon name="warning" /> {fault}
        </a>
      </p>
    );
  }
  const view = screen?.play?.view;
  const ended = view ? view.round - Number(!["scored", "finished"].includes(view.phase)) : 0;
  const ticked = rounds.length > 0 && rounds.length >= ended;
  const label = t("fair-shield", { match, deals: ticked ? rounds.length : 0 });
  return <Quiet to={`${match}`} label={label} ticked={ticked} />;
}

/** A practice table has no `match`, and nothing to check. */
export function Shield(of: { match: number | null } | { game: string; day: string }) {
  if ("day" in of) return <Quiet to={`${of.game}/${of.day}`} label={t("fair-shield-board")} />;
  return of.match === null ? null : <OfMatch match={of.match} />;
}
