/** What is done only now and then: coming and going, and changing the night's length. */

import type { NightView } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { t } from "../../words/catalogue.ts";
import { Action } from "./Action.tsx";

export function OwnChoices({ night: { id: night, you, stage } }: { night: NightView }) {
  if (!you.may.includes("sign_out")) return null;
  return (
    <div class="panel rows">
      {you.may.includes("sit_out") && !you.sitting_out && (
        <Action
          label={t(stage === "drawn" ? "night-sit-this-out" : "night-sit-next-out")}
          outcome={t("night-sit-out-help")}
          act={asking("sit_out", { night })}
        />
      )}
      <Action
        label={t("night-sign-out")}
        outcome={t("night-sign-out-help", { organising: you.organising })}
        question={t("night-sign-out-ask")}
        act={asking("sign_out", { night })}
      />
    </div>
  );
}

export function Length({ night: { id: night, you, sittings, stage } }: { night: NightView }) {
  const goesOn = you.may.includes("end_night");
  if (!goesOn && !you.may.includes("add_sitting")) return null;
  const wouldEnd = (sittings: number) => t("night-would-end", { sittings });
  return (
    <details class="panel rows">
      <summary>{t("night-length-of")}</summary>
      {you.may.includes("add_sitting") && (
        <Action
          label={t("night-add")}
          outcome={goesOn ? wouldEnd(sittings + 1) : t("night-go-on-help")}
          question={goesOn ? undefined : t("night-go-on-ask")}
          act={asking("add_sitting", { night })}
        />
      )}
      {you.may.includes("remove_sitting") && (
        <Action
          label={t("night-remove")}
          outcome={wouldEnd(sittings - 1)}
          act={asking("remove_sitting", { night })}
        />
      )}
      {goesOn && (
        <Action
          label={t("night-end-night")}
          outcome={t(stage === "playing" ? "night-end-in-play" : "night-end-between")}
          question={t("night-end-night-ask")}
          act={asking("end_night", { night })}
        />
      )}
    </details>
  );
}
