/** A night's standings. */

import { useStore } from "../../net/store.ts";
import type { NightStanding } from "../../protocol/screen.ts";
import { request } from "../../ui/asking.ts";
import { Spreadsheet } from "../../ui/Spreadsheet.tsx";
import { t } from "../../words/catalogue.ts";
import { figure, percent, signed } from "../../words/figures.ts";
import { Section } from "./Section.tsx";

const COLUMNS = ["night-name", "common-score", "night-margin"] as const;

const bySitting = ({ sittings }: NightStanding) =>
  sittings.map((share) => share === null ? "–" : figure(Math.round(share))).join(" · ");

interface Props {
  title: string;
  standings: readonly NightStanding[];
  /** The night's number, where its standings are offered as a download. */
  night?: number;
}

export function Ranking({ title, standings, night }: Props) {
  const me = useStore().screen!.me.player;
  if (!standings.length) return null;
  const anyMissed = standings.some(({ sittings }) => sittings.includes(null));
  return (
    <Section title={title}>
      <div class="night-ranking">
        <table class="score-table">
          <thead>
            <tr>
              <th scope="col">
                <span class="sr-only">{t("common-place")}</span>
              </th>
              {COLUMNS.map((id) => <th key={id} scope="col">{t(id)}</th>)}
            </tr>
          </thead>
          <tbody>
            {standings.map((row) => (
              <tr key={row.player} class={row.player === me ? "mine" : ""}>
                <td>{row.place}</td>
                <th scope="row">
                  <bdi>{row.name}</bdi>
                  {(row.sittings.length > 1 || anyMissed) && (
                    <small class="muted">{bySitting(row)}</small>
                  )}
                </th>
                <td>
                  <b>{percent(row.percent)}</b>
                </td>
                <td>{signed(row.margin)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small class="muted night-note">
        {t("night-score-help")} {anyMissed && t("night-missed-help")} {night && (
          <Spreadsheet
            name={`night-${night}`}
            ask={(separator) => request("get_night_csv", { night, separator })}
          />
        )}
      </small>
    </Section>
  );
}
