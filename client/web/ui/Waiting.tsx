import { t } from "../words/catalogue.ts";

/** Stands in for an answer that has not come. */
export function Waiting({ error }: { error?: string }) {
  return error
    ? <p class="panel trouble" role="alert">{error}</p>
    : <p class="waiting" role="status">{t("common-loading")}</p>;
}
