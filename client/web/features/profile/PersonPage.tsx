/** One person in one game: their figures, their rating over time, their partner and their rival. */

import { Figures } from "../history/Figures.tsx";
import { request, useAnswer } from "../../ui/asking.ts";
import type { Partner, Rival } from "../../protocol/replies.ts";
import { Page } from "../../ui/Page.tsx";
import { goBack, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameChoices } from "../../games/labels.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { isolated } from "../../words/catalogue.ts";
import { ratingOf, scoreOf } from "./Placings.tsx";
import { RatingChart } from "./RatingChart.tsx";

interface OtherProps {
  game: string;
  who: Partner | Rival;
  role: string;
  record: string;
}

function Other({ game, who: { player, name }, role, record }: OtherProps) {
  return (
    <a class="row" href={linkTo("person", game, player)}>
      <Avatar name={name} />
      <p>
        <b>
          {role}: <bdi>{name}</bdi>
        </b>
        <small>{record}</small>
      </p>
      <Icon name="next" />
    </a>
  );
}

export function PersonPage({ game, player }: { game: string; player?: string }) {
  const { value, error } = useAnswer(() => request("get_profile", { game, player }), [
    game,
    player,
  ]);
  const { placing, partner, rival } = value ?? {};
  return (
    <Page
      title={value ? isolated(value.name) : "Player"}
      back={["Back", () => goBack("standings", game)]}
    >
      {!value ? <Waiting error={error} /> : (
        <div class="panel stack">
          <Segments
            label="Game"
            value={game}
            choices={gameChoices()}
            onChange={(to) => location.replace(linkTo("person", to, value.player))}
          />
          {!placing ? <p class="empty">No matches with other people yet.</p> : (
            <>
              <Figures
                of={{
                  [placing.provisional ? "Provisional" : "Rating"]: ratingOf(placing),
                  [`Won of ${placing.matches}`]: placing.wins,
                  "Mean score": scoreOf(placing),
                }}
              />
              <RatingChart profile={value} />
            </>
          )}
        </div>
      )}
      {(partner || rival) && (
        <div class="panel rows">
          {partner && (
            <Other
              game={game}
              who={partner}
              role="Best partner"
              record={`Won ${partner.wins} of ${partner.matches} together`}
            />
          )}
          {rival && (
            <Other
              game={game}
              who={rival}
              role="Closest rival"
              record={`${rival.above}–${rival.below} in finishes against them`}
            />
          )}
        </div>
      )}
    </Page>
  );
}
