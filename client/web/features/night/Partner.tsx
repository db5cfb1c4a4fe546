/** Choosing a partner, in a night of pairs. */

import type { Entrant, NightView } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../words/catalogue.ts";
import { Action, PersonRow } from "./Action.tsx";
import { ownProgress } from "./news.ts";

interface Props {
  label: string;
  night: NightView;
  person: Entrant;
}

export function ChoosePartner({ label, night, person: { player, partner, asks } }: Props) {
  const present = new Set(night.people.map((one) => one.player));
  const free = night.people.filter((one) => one.player !== player && !present.has(one.partner!));
  const pair = (partner: string | null) => asking("pair_up", { night: night.id, player, partner });
  // The key folds it up again once a choice is made.
  return (
    <Action key={asks ?? partner} label={label} outcome={t("night-partner-help")}>
      {!free.length && <p>{t("night-partner-nobody")}</p>}
      {free.map((one) => <PersonRow key={one.player} name={one.name} onClick={pair(one.player)} />)}
      {partner && <Button onClick={pair(null)}>{t("night-partner-none")}</Button>}
      <small class="muted">{t("night-partner-rules")}</small>
    </Action>
  );
}

/** For someone who is signed in. */
export function OwnPartner({ night, me }: { night: NightView; me: string | null }) {
  const find = (id: string | null) => night.people.find(({ player }) => player === id);
  const own = find(me)!;
  const [partner, asked] = [find(own.partner), find(own.asks)];
  const isNew = !night.standings.some(({ player }) => player === me) && !ownProgress(night);
  const mayChoose = isNew || !partner;
  const askers = night.people.filter(({ asks }) => mayChoose && asks === me);
  const agree = (partner: string) => asking("pair_up", { night: night.id, partner });
  const label = t(partner ? "night-partner-change" : "night-partner-choose");
  return (
    <>
      <div class="stack" role="status">
        {partner && !night.you.table && <p>{t("night-partner-is", { name: partner.name })}</p>}
        {mayChoose && asked && <p>{t("night-partner-asked", { name: asked.name })}</p>}
        {askers.map(({ player, name }) => (
          <>
            <p>{t("night-partner-asks", { name })}</p>
            <Button look="primary" onClick={agree(player)}>
              {t("night-partner-agree", { name })}
            </Button>
          </>
        ))}
      </div>
      {mayChoose && <ChoosePartner label={label} night={night} person={own} />}
    </>
  );
}
