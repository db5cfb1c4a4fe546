/** What is done only now and then: coming and going, and changing the night's length. */

import { useState } from "preact/hooks";
import type { NightView } from "../../protocol/screen.ts";
import { PersonChooser } from "../people/PersonChooser.tsx";
import { asking } from "../table/match.ts";
import { Action } from "./Action.tsx";
import { Section } from "./Section.tsx";

export function OwnChoices({ night: { id: night, you, stage } }: { night: NightView }) {
  if (!you.may.includes("sign_out")) return null;
  return (
    <div class="panel rows">
      {you.may.includes("sit_out") && !you.sitting_out && (
        <Action
          label={stage === "drawn" ? "Sit this one out" : "Sit the next one out"}
          outcome="It gives you your mean score, but at most 40%. You are drawn for any after it."
          act={asking("sit_out", { night })}
        />
      )}
      <Action
        label="Sign out"
        outcome={`A bot finishes any match of yours, and each sitting that you leave or miss gives at most 40%. ${
          you.organising
            ? "You go on organising until you hand the job on."
            : "You can sign in again."
        }`}
        question="Sign out of the night?"
        act={asking("sign_out", { night })}
      />
    </div>
  );
}

export function Organising(
  { night: { id: night, you, people, sittings, stage } }: { night: NightView },
) {
  const [choosing, choose] = useState(false);
  const goesOn = you.may.includes("end_night");
  if (!goesOn && !you.may.includes("add_sitting")) return null;
  return (
    <Section title="Organising">
      <div class="panel rows">
        {goesOn && (
          <Action
            label="Sign someone in"
            outcome="For a guest who is away from their phone."
            act={() => choose(true)}
          />
        )}
        {you.may.includes("add_sitting") && (
          <Action
            label="Add a sitting"
            outcome={goesOn
              ? `The night would end after sitting ${sittings + 1}.`
              : "The night goes on, and its winners are decided afresh."}
            question={goesOn ? undefined : "Go on with the night?"}
            act={asking("add_sitting", { night })}
          />
        )}
        {you.may.includes("remove_sitting") && (
          <Action
            label="Remove a sitting"
            outcome={`The night would end after sitting ${sittings - 1}.`}
            act={asking("remove_sitting", { night })}
          />
        )}
        {goesOn && (
          <Action
            label="End the night"
            outcome={stage === "playing"
              ? "Every table stops, and is scored on what it has finished."
              : "The standings so far become final."}
            question="End the night for everyone?"
            act={asking("end_night", { night })}
          />
        )}
      </div>
      {choosing && (
        <PersonChooser
          title="Sign someone in"
          offers={({ player, removed }) => !removed && !people.some((one) => one.player === player)}
          onChoose={({ player }) => asking("sign_in", { night, player })()}
          onClose={() => choose(false)}
        />
      )}
    </Section>
  );
}
