/** Who is signed in, and what the organiser can do for each of them. */

import { useState } from "preact/hooks";
import type { Entrant, NightView } from "../../protocol/screen.ts";
import { asking, request, useAnswer } from "../../ui/asking.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { t } from "../../words/catalogue.ts";
import { dotted } from "../../words/labels.ts";
import { Action, PersonRow, Unfolded } from "./Action.tsx";
import { ChoosePartner } from "./Partner.tsx";

function aboutEntrant({ player, partner, sitting_out }: Entrant, night: NightView): string {
  const other = night.people.find(({ player }) => player === partner);
  return dotted(
    player === night.organiser?.player && t("night-organiser"),
    other && t("night-with", { name: other.name }),
    sitting_out && t("night-sitting-out"),
    night.away.includes(player) && t("night-away"),
  );
}

function ForEntrant({ night, person }: { night: NightView; person: Entrant }) {
  const { player, name, sitting_out } = person;
  const about = { night: night.id, player };
  return (
    <div class="rows" role="group" aria-label={name}>
      {night.plan.format === "pairs" && (
        <ChoosePartner label={t("night-their-partner")} night={night} person={person} />
      )}
      {(night.sitting < night.sittings || !night.progress.length) && (
        <Action
          label={t(sitting_out ? "night-deal-them-in" : "night-sit-them-out")}
          outcome={t(sitting_out ? "night-deal-them-in-help" : "night-sit-them-out-help")}
          act={asking("sit_out", { ...about, out: !sitting_out })}
        />
      )}
      {player !== night.organiser?.player && (
        <Action
          label={t("night-hand-on")}
          outcome={t("night-hand-on-help")}
          question={t("night-hand-on-ask", { name })}
          act={asking("hand_on", about)}
        />
      )}
      <Action
        label={t("night-sign-them-out")}
        outcome={t("night-sign-them-out-help")}
        question={t("night-sign-them-out-ask", { name })}
        act={asking("sign_out", about)}
      />
    </div>
  );
}

/** Those whom the host knows, and who are not signed in. */
function Others({ night: { id: night, people } }: { night: NightView }) {
  const { value, error } = useAnswer(() => request("list_people"), []);
  if (!value) return <Waiting error={error} />;
  const rows = value
    .filter(({ player, removed }) => !removed && !people.some((one) => one.player === player))
    .map(({ player, name }) => (
      <PersonRow key={player} name={name} onClick={asking("sign_in", { night, player })} />
    ));
  return <>{rows.length ? rows : <p>{t("night-all-in")}</p>}</>;
}

export function Entrants({ night }: { night: NightView }) {
  const [chosen, choose] = useState<string | null>(null);
  const { people, stage, you: { organising, may } } = night;
  return (
    <details class="panel" open={stage === "gathering"}>
      <summary>{t("night-people", { count: people.length })}</summary>
      <div class="night-entrants">
        {organising && people.length > 0 && <small class="muted">{t("night-people-help")}</small>}
        {people.map((person) => {
          const isOpen = organising ? person.player === chosen : undefined;
          return [
            <PersonRow
              key={person.player}
              name={person.name}
              note={aboutEntrant(person, night)}
              expanded={isOpen}
              onClick={organising ? () => choose(isOpen ? null : person.player) : undefined}
            />,
            isOpen && (
              <Unfolded key={`${chosen}.`}>
                <ForEntrant night={night} person={person} />
              </Unfolded>
            ),
          ];
        }).flat()}
        {may.includes("end_night") && (
          <Action label={t("night-sign-other-in")} outcome={t("night-sign-other-in-help")}>
            <Others night={night} />
          </Action>
        )}
      </div>
    </details>
  );
}
