import type { TableView } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Prompt } from "../../ui/Prompt.tsx";
import { t } from "../../words/catalogue.ts";

export const attemptCost = ({ seats }: TableView) =>
  t("lobby-attempt-cost", { people: seats.filter(({ player }) => player).length });

/** Asks a guest who is seated at a Daily. Its leader is asked as they start it. */
export default function Undecided({ table }: { table: TableView }) {
  return (
    <Prompt label={t("lobby-attempt")}>
      <p>
        <b>{t("lobby-attempt")}</b> {attemptCost(table)}
      </p>
      <div class="button-row">
        <Button onClick={asking("leave")}>{t("common-leave")}</Button>
        <Button look="primary" onClick={asking("agree", { day: table.day! })}>
          {t("lobby-attempt-use")}
        </Button>
      </div>
    </Prompt>
  );
}
