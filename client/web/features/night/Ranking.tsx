/** A night's standings. */

import { request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { NightStanding } from "../../protocol/screen.ts";
import { Spreadsheet } from "../../ui/Spreadsheet.tsx";
import { percent, signed } from "../../words/figures.ts";
import { Section } from "./Section.tsx";

const bySitting = ({ sittings }: NightStanding) =>
  sittings.map((share) => share === null ? "–" : Math.round(share)).join(" · ");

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
      <div class="panel stack">
        <table class="score-table night-ranking">
          <thead>
            <tr>
              {["Place", "Name", "Score", "Margin"].map((text) => (
                <th key={text} scope="col">{text}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((standing) => (
              <tr key={standing.player} class={standing.player === me ? "mine" : ""}>
                <td>{standing.place}</td>
                <th scope="row">
                  <bdi>{standing.name}</bdi>
                  {(standing.sittings.length > 1 || standing.sittings[0] === null) && (
                    <small class="muted">{bySitting(standing)}</small>
                  )}
                </th>
                <td>
                  <b>{percent(standing.percent)}</b>
                </td>
                <td>{signed(+standing.margin.toFixed(1))}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <small class="muted">
          A score is the mean over the sittings, and the margin in points breaks a tie.
          {anyMissed && " A dash is a sitting that was missed, which gives at most 40%."}{" "}
          {night && (
            <Spreadsheet
              name={`night-${night}`}
              ask={(separator) => request("get_night_csv", { night, separator })}
            />
          )}
        </small>
      </div>
    </Section>
  );
}
