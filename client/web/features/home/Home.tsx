/** The room: its tables, the games to open one with, and the way to everything else. */

import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { Emblem } from "../../games/Emblem.tsx";
import type { GameInfo, Screen } from "../../protocol/screen.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { InviteCode, InviteSheet } from "../../ui/InviteCode.tsx";
import { Page } from "../../ui/Page.tsx";
import { setTelevision } from "../../ui/television.ts";
import { WideOnly } from "../../ui/WideOnly.tsx";
import { lookUp, t } from "../../words/catalogue.ts";
import { gameTitle } from "../../words/labels.ts";
import { TableRow } from "./Tables.tsx";

function DailyRow({ game }: { game: string }) {
  const { value: board } = useAnswer(() => request("get_daily", { game }), []);
  const done = board?.attempt === "finished";
  return (
    <a class="row" href={`#/daily/${game}`}>
      <span class={done ? "badge done" : "badge"}>
        <Icon name={done ? "check" : "calendar"} />
      </span>
      <p>
        <b>{t("daily-title", { game: gameTitle(game) })}</b>
        <small>
          {t(done ? "home-daily-done" : "home-daily-help")}
          {!!board?.streak && ` · ${t("home-streak", { days: board.streak })}`}
        </small>
      </p>
      <Icon name="next" />
    </a>
  );
}

type Opened<Props = object> = FunctionComponent<Props & { onClose: () => void }>;

/** What other features add: things in their places on the screen, and sheets. */
interface Props {
  screen: Screen;
  nights: ComponentChildren;
  lesson: ComponentChildren;
  newNight: ComponentChildren;
  foot: ComponentChildren;
  NewTable: Opened<{ game: GameInfo }>;
  People: Opened;
  Settings: Opened;
}

export function Home({ screen, NewTable, People, Settings, ...slots }: Props) {
  const { me, host, lobby, nights } = screen;
  const [sheet, show] = useState<ComponentChildren>(null);
  const close = () => show(null);
  const open = (Sheet: Opened) => () => show(<Sheet onClose={close} />);
  // A night lists its own tables.
  const tables = lobby.filter(({ fixed, stage }) => !fixed || !nights.length && stage !== "over")
    .sort((a, b) => +b.mine - +a.mine || b.id - a.id);
  const tools = (
    <>
      {me.owner && <IconButton icon="person" label={t("common-people")} onClick={open(People)} />}
      <IconButton icon="qr" label={t("common-invite-friends")} onClick={open(InviteSheet)} />
      <IconButton icon="settings" label={t("common-settings")} onClick={open(Settings)} />
    </>
  );
  return (
    <Page title={t("common-product")} kind="home" tools={tools}>
      <div class="stack">
        {slots.nights}
        {tables.length > 0 && (
          <section class="stack">
            <h2 class="overline">{t("home-tables")}</h2>
            <div class="panel rows">
              {tables.map((table) => <TableRow key={table.id} table={table} spare={me.spare} />)}
            </div>
          </section>
        )}
        {slots.lesson}
        <h2 class="overline">{t("home-greeting", { name: me.name })}</h2>
        <div class="tiles">
          {host!.games.map((game) => (
            <button
              key={game.name}
              type="button"
              class="tile"
              onClick={() => show(<NewTable game={game} onClose={close} />)}
            >
              <Emblem game={game.name} />
              <b>{gameTitle(game.name)}</b>
              <small>{lookUp(`home-about-${game.name}`)}</small>
            </button>
          ))}
        </div>
        <div class="panel rows">
          {slots.newNight}
          {host!.games.map(({ name }) => <DailyRow key={name} game={name} />)}
        </div>
        <nav class="shortcuts">
          <a href="#/matches">
            <Icon name="history" /> {t("past-title")}
          </a>
          <a href="#/standings">
            <Icon name="trophy" /> {t("standings-title")}
          </a>
          <button type="button" onClick={() => setTelevision(true)}>
            <Icon name="tv" /> {t("home-television")}
          </button>
        </nav>
        {slots.foot}
      </div>
      <WideOnly>
        <section class="panel stack">
          <h2>{t("common-invite-friends")}</h2>
          <InviteCode />
        </section>
      </WideOnly>
      {sheet}
    </Page>
  );
}
