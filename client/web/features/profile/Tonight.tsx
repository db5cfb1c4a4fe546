/** Tonight's standings in a few lines, to go beside a match's scores. */

import { useStore } from "../../net/store.ts";
import { takeDetour } from "../../ui/route.ts";
import { t } from "../../words/catalogue.ts";
import { isPast, useStandings } from "./spans.ts";

const MOST = 10;

/** On a phone, the result of a large table leaves room for only the first few. */
const roomBeside = (seats: number) => seats <= 7 ? MOST : seats === 8 ? 3 : 1;

export default function Tonight({ game }: { game: string }) {
  const { me, table } = useStore().screen!;
  const { value } = useStandings(game, "tonight", null);
  if (!value?.rows.length || isPast(value)) return null;
  const most = table && !me.big_screen ? roomBeside(table.seats.length) : MOST;
  const rows = value.rows.filter(({ player }, index) => index < most || player === me.player);
  return (
    <section class="evening">
      <header>
        <h3>{t("standings-wins-tonight")}</h3>
        {table?.stage === "over" && me.player !== null && (
          <button
            type="button"
            class="in-text"
            onClick={() => takeDetour("standings", game)}
          >
            {t("standings-title")}
          </button>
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
