/** A player's total for each game, each of which leads to its breakdown. */

import { request, useStore } from "../net/index.ts";
import { useAnswer } from "../shell/asking.ts";
import { Emblem } from "../shell/Fan.tsx";
import { Page } from "../shell/Page.tsx";
import { HOME, linkTo } from "../shell/route.ts";
import { Waiting } from "../shell/Waiting.tsx";
import { gameChoices } from "../shell/wording.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Figures } from "./Figures.tsx";
import { PlayerSelect } from "./PlayerSelect.tsx";
import { mainFigures } from "./RecordFigures.tsx";

export function Records({ player: named }: { player?: string }) {
  const { me } = useStore().screen!;
  const player = named || me.player!;
  const { value, error } = useAnswer(() => request("get_totals", { player }), [player]);
  return (
    <Page title="Records" back={HOME}>
      <div class="panel">
        <PlayerSelect
          value={player}
          onChange={(other) => location.replace(linkTo("records", other!))}
        />
      </div>
      {!value ? <Waiting error={error} /> : gameChoices().map(([game, title]) => {
        const total = value.find(({ total }) => total.game === game)?.total;
        return (
          <a key={game} class="panel stack game-total" href={linkTo("records", player, game)}>
            <div class="row table-row">
              <Emblem game={game} />
              <h2>
                {title}
                <small>{total ? "See by mode, friend and day" : "No finished matches yet"}</small>
              </h2>
              <Icon name="next" />
            </div>
            {total && <Figures of={mainFigures(total)} />}
          </a>
        );
      })}
    </Page>
  );
}
