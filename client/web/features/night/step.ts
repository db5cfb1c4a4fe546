/** The one thing that a night needs of its organiser just now. */

import type { NightView } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { t } from "../../words/catalogue.ts";
import type { News } from "./news.ts";
import { namesOf } from "./words.ts";

interface Step extends News {
  /** The button's. There is none while the step is to invite people. */
  label?: string;
  act?: () => unknown;
}

export function nextStep(view: NightView): Step | undefined {
  const { id: night, you, stage, people, sitting, away, progress } = view;
  if (you.organising && stage === "gathering") {
    return {
      title: t("night-signed-in", { count: people.length }),
      detail: t(people.length > 1 ? "night-draw-help" : "night-invite-first"),
      label: you.may.includes("make_draw") ? t("night-make-draw") : undefined,
      act: asking("make_draw", { night }),
    };
  }
  if (you.may.includes("start_sitting")) {
    const names = namesOf(people.filter((one) => !one.sitting_out && away.includes(one.player)));
    return {
      title: t("night-drawn"),
      detail: names.length ? t("night-absent", { names }) : t("night-start-help"),
      label: t("night-start", { sitting }),
      act: asking("start_sitting", { night }),
    };
  }
  const stuck = progress.find(({ status, hurried, paused, waiting_for }) =>
    status === "running" && !hurried && (paused || waiting_for.length)
  );
  if (!stuck || !you.may.includes("hurry_table")) return;
  const table = progress.indexOf(stuck) + 1;
  return {
    title: stuck.paused
      ? t("night-table-paused", { table })
      : t("night-table-waits", { table, names: stuck.waiting_for }),
    detail: t("night-hurry-help"),
    label: t("night-hurry-table", { table }),
    act: asking("hurry_table", { night, table }),
  };
}
