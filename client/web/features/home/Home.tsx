/** The room: its tables, the games to open one with, and the way to everything else. */

import { useState } from "preact/hooks";
import { games } from "../../games/index.ts";
import { LessonOffer } from "../coach/Offer.tsx";
import { attempt, request, useAnswer } from "../../ui/asking.ts";
import { NewNightRow, OpenNights } from "../../app/night.tsx";
import type { GameInfo, Me, Screen } from "../../protocol/screen.ts";
import { setTelevision } from "../../ui/television.ts";
import { SettingsPanel } from "../../app/parts.ts";
import { Icon, IconButton, type IconName } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { DeviceCode } from "../../ui/DeviceCode.tsx";
import { Emblem } from "../../games/Emblem.tsx";
import { InviteCode, InviteSheet } from "../../ui/InviteCode.tsx";
import { LocalName } from "../door/LocalName.tsx";
import { Page } from "../../ui/Page.tsx";
import { PeopleSheet } from "../people/PeopleSheet.tsx";
import { rememberedSetup, SetupSheet } from "../rules/Setup.tsx";
import { TableRow } from "./Tables.tsx";
import { WideOnly } from "../../ui/WideOnly.tsx";

function SettingsSheet({ me, onClose }: { me: Me; onClose: () => void }) {
  const [name, setName] = useState(me.name!);
  async function rename(event: Event) {
    event.preventDefault();
    if (await attempt(request("name", { name }))) onClose();
  }
  return (
    <Sheet title="Settings" onClose={onClose}>
      <form class="field-row" onSubmit={rename}>
        <label class="field">
          Your name
          <input
            value={name}
            dir="auto"
            maxLength={200}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button" disabled={name === me.name}>Rename</button>
      </form>
      <SettingsPanel />
      <DeviceCode />
    </Sheet>
  );
}

function DailyRow({ game: { name, title } }: { game: GameInfo }) {
  const { value: board } = useAnswer(() => request("get_daily", { game: name }), []);
  const done = board?.attempt === "finished";
  return (
    <a class="row" href={`#/daily/${name}`}>
      <span class={done ? "badge done" : "badge"}>
        <Icon name={done ? "check" : "calendar"} />
      </span>
      <p>
        <b>Daily {title}</b>
        <small>
          {done ? "Played today" : "The same cards for everyone"}
          {!!board?.streak && ` · ${board.streak}-day streak`}
        </small>
      </p>
      <Icon name="next" />
    </a>
  );
}

export function Home({ screen }: { screen: Screen }) {
  const { me, host, lobby, nights } = screen;
  const [sheet, show] = useState<"invite" | "people" | "settings" | GameInfo | null>(null);
  const close = () => show(null);
  // A night lists its own tables.
  const tables = lobby.filter(({ fixed, stage }) => !fixed || !nights.length && stage !== "over")
    .sort((a, b) => +b.mine - +a.mine || b.id - a.id);
  const link = (href: string, icon: IconName, text: string) => (
    <a href={href}>
      <Icon name={icon} /> {text}
    </a>
  );
  const tools = (
    <>
      {me.owner && <IconButton icon="person" label="People" onClick={() => show("people")} />}
      <IconButton icon="qr" label="Invite friends" onClick={() => show("invite")} />
      <IconButton icon="settings" label="Settings" onClick={() => show("settings")} />
    </>
  );
  return (
    <Page title="Cardtable" kind="home" tools={tools}>
      <div class="stack">
        <OpenNights screen={screen} />
        {tables.length > 0 && (
          <section class="stack">
            <h2 class="overline">Tables</h2>
            <div class="panel rows">
              {tables.map((table) => <TableRow key={table.id} table={table} spare={me.spare} />)}
            </div>
          </section>
        )}
        <LessonOffer games={host!.games.map(({ name }) => name)} />
        <h2 class="overline">
          What shall we play, <bdi>{me.name}</bdi>?
        </h2>
        <div class="tiles">
          {host!.games.map((game) => (
            <button
              key={game.name}
              type="button"
              class="tile"
              onClick={() => show(game)}
            >
              <Emblem game={game.name} />
              <b>{game.title}</b>
              <small>{games[game.name].blurb}</small>
            </button>
          ))}
        </div>
        <div class="panel rows">
          <NewNightRow screen={screen} />
          {host!.games.map((game) => <DailyRow key={game.name} game={game} />)}
        </div>
        <nav class="shortcuts">
          {link("#/matches", "history", "Past matches")}
          {link("#/standings", "trophy", "Standings")}
          {link("#/records", "chart", "Records")}
          <button type="button" onClick={() => setTelevision(true)}>
            <Icon name="tv" /> Big screen
          </button>
        </nav>
        <LocalName />
      </div>
      <WideOnly>
        <section class="panel stack">
          <h2>Invite friends</h2>
          <InviteCode />
        </section>
      </WideOnly>
      {sheet === "invite" && <InviteSheet onClose={close} />}
      {sheet === "people" && <PeopleSheet onClose={close} />}
      {sheet === "settings" && <SettingsSheet me={me} onClose={close} />}
      {sheet && typeof sheet === "object" && (
        <SetupSheet how="open" start={rememberedSetup(sheet)} onClose={close} />
      )}
    </Page>
  );
}
