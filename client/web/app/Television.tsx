/** A big screen, which shows the room a night or a table, and the way in. It plays no seat. */

import { Door } from "../features/door/Door.tsx";
import { TableRow } from "../features/home/Tables.tsx";
import { BigScreen } from "../features/night/BigScreen.tsx";
import Leaders from "../features/profile/Leaders.tsx";
import Tonight from "../features/profile/Tonight.tsx";
import { useShowing } from "../features/screen/following.ts";
import { Sideboard, WayOut } from "../features/screen/Sideboard.tsx";
import type { Match } from "../features/table/match.ts";
import { Standings } from "../features/table/Scores.tsx";
import type { Screen } from "../protocol/screen.ts";
import { DeviceCode } from "../ui/DeviceCode.tsx";
import { InviteCode } from "../ui/InviteCode.tsx";
import { gameTitle } from "../words/labels.ts";
import { Table } from "./table.tsx";

function sideboard(match: Match) {
  const { game, stage } = match.table;
  return (
    <Sideboard>
      {stage === "lobby" || stage === "over" ? <Leaders game={game} /> : (
        <>
          <h2>{gameTitle(game)}</h2>
          {match.play && <Standings match={match} />}
          <Tonight game={game} />
        </>
      )}
    </Sideboard>
  );
}

export default function Television({ screen }: { screen: Screen }) {
  const { night, tables, pick } = useShowing(screen);
  if (night) return <BigScreen night={night} corner={<WayOut small />} />;
  if (screen.table) return <Table sideboard={sideboard} />;
  return (
    <Door instead={<Leaders />}>
      <InviteCode />
      {tables.map((card) => <TableRow key={card.id} table={card} onWatch={() => pick(card.id)} />)}
      <DeviceCode />
      <WayOut />
    </Door>
  );
}
