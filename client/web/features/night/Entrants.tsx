/** Who is signed in, and what the organiser can do for each of them. */

import { useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import type { Entrant, NightView } from "../../protocol/screen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { isolated } from "../../words/catalogue.ts";
import { Action } from "./Action.tsx";
import { PartnerSheet } from "./Partner.tsx";
import { Section } from "./Section.tsx";

function aboutEntrant({ player, partner, sitting_out }: Entrant, night: NightView): string {
  const other = night.people.find(({ player }) => player === partner);
  return [
    player === night.organiser?.player && "Organiser",
    other && `With ${isolated(other.name)}`,
    sitting_out && "Sitting out",
    night.away.includes(player) && "Not connected",
  ].filter(Boolean).join(" · ");
}

function EntrantSheet(
  { night, person, onClose }: { night: NightView; person: Entrant; onClose: () => void },
) {
  const [pairing, setPairing] = useState(false);
  const { player, sitting_out } = person;
  const name = isolated(person.name);
  const about = { night: night.id, player };
  const closing = async (asked: Promise<unknown>) => await attempt(asked) && onClose();
  const hasNext = night.sitting < night.sittings || !night.progress.length;
  if (pairing) return <PartnerSheet night={night} person={person} onClose={onClose} />;
  return (
    <Sheet title={name} onClose={onClose}>
      <div class="rows">
        {night.plan.format === "pairs" && (
          <Action
            label="Choose their partner"
            outcome="A pair that has played stays together."
            act={() => setPairing(true)}
          />
        )}
        {hasNext && (
          <Action
            label={sitting_out ? "Deal them in after all" : "Sit them out once"}
            outcome={sitting_out
              ? "They play the next sitting."
              : "They miss the next sitting, which gives them at most 40%."}
            act={() => closing(request("sit_out", { ...about, out: !sitting_out }))}
          />
        )}
        {player !== night.organiser?.player && (
          <Action
            label="Make them the organiser"
            outcome="They start the sittings from then on, and only they can hand the job back."
            question={`Hand the night to ${name}?`}
            act={() => closing(request("hand_on", about))}
          />
        )}
        <Action
          label="Sign them out"
          outcome="A bot plays the rest of any match of theirs. Each sitting that they miss gives at most 40%."
          question={`Sign ${name} out?`}
          act={() => closing(request("sign_out", about))}
        />
      </div>
    </Sheet>
  );
}

export function Entrants({ night }: { night: NightView }) {
  const [chosen, choose] = useState<string | null>(null);
  const { people, you } = night;
  const person = you.organising && people.find(({ player }) => player === chosen);
  const Row = you.organising ? "button" : "div";
  if (!people.length) return null;
  return (
    <Section title={`Signed in: ${people.length}`}>
      <div class="panel night-entrants">
        {you.organising && (
          <small class="muted">
            Tap someone to sit them out, sign them out, or hand them your job.
          </small>
        )}
        {people.map((entrant) => (
          <Row
            key={entrant.player}
            class="row"
            onClick={you.organising ? () => choose(entrant.player) : undefined}
          >
            <Avatar name={entrant.name} />
            <p>
              <bdi class="name">{entrant.name}</bdi>
              <small>{aboutEntrant(entrant, night)}</small>
            </p>
          </Row>
        ))}
      </div>
      {person && <EntrantSheet night={night} person={person} onClose={() => choose(null)} />}
    </Section>
  );
}
