/** Tonight's standings in a few lines, to go beside a match's scores. */

import { useStore } from "../../net/store.ts";
import { Button } from "../../ui/Button.tsx";
import { takeDetour } from "../../ui/route.ts";
import { t } from "../../words/catalogue.ts";
import { isPast, useStandings } from "./spans.ts";

const MOST = 10;

export default function Tonight({ game }: { game: string }) {
  const { me, table } = useStore().screen!;
  const { value } = useStandings(game, "tonight", null);
  if (!value?.rows.length || isPast(value)) return null;
  const rows = value.rows.filter(({ player }, index) => index < MOST || player === me.player);
  return (
    <section class="evening">
      <header>
        <h3>{t("standings-wins-tonight")}</h3>
        {table?.stage === "over" && me.player !== null && (
          <Button onClick={() => takeDetour("standings", game)}>{t("standings-title")}</Button>
        )}
      </header>
      <ul>
        {rows.map(({ player, name, wins, matches }) => (
          <li key={player}>
            <bdi class="name">{name}</bdi> {t("standings-of", { wins, matches })}
          </li>
        ))}
      </ul>
    </section>
  );
}
