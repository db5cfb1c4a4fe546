/** A player's total for each game, each of which leads to its breakdown. */

import { request, useAnswer } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import { Emblem } from "../../games/Emblem.tsx";
import { Page } from "../../ui/Page.tsx";
import { HOME, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameChoices } from "../../games/labels.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Figures } from "../history/Figures.tsx";
import { PlayerSelect } from "../history/PlayerSelect.tsx";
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
