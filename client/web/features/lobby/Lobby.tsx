/** A table before its match. */

import { useEffect, useState } from "preact/hooks";
import { LessonOffer } from "../coach/Offer.tsx";
import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { TableView } from "../../protocol/screen.ts";
import { HowToPlay } from "../../app/parts.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { awaitedAnswers, startTable } from "../table/DailyQuestions.tsx";
import { Differences } from "../rules/Differences.tsx";
import { Emblem } from "../../games/Emblem.tsx";
import { InviteCode, InviteSheet } from "../../ui/InviteCode.tsx";
import { Page } from "../../ui/Page.tsx";
import { PeopleSheet } from "../people/PeopleSheet.tsx";
import { cameToChoose } from "./reopening.ts";
import { isShutOut, Seating } from "./Seating.tsx";
import { t } from "../../words/catalogue.ts";
import { SetupSheet } from "../rules/Setup.tsx";
import { StartWithout } from "./StartWithout.tsx";
import { WideOnly } from "../../ui/WideOnly.tsx";
import { NameList, rulesLabel } from "../../games/labels.tsx";
import { unusualOptions } from "../../games/options.ts";
import { gameInfo } from "../../net/offered.ts";
import { dayLabel } from "../../words/figures.ts";

export function Lobby({ table }: { table: TableView }) {
  const { me } = useStore().screen!;
  const [sheet, show] = useState<"invite" | "people" | "help" | "setup" | "away" | null>(() =>
    cameToChoose() ? "setup" : null
  );
  const close = () => show(null);
  const { game, mode, options, level, hints, day, seats, watchers } = table;
  const leading = me.player !== null && table.leader === me.player;
  const leader = seats.find(({ player }) => player && player === table.leader);
  const people = seats.filter(({ player }) => player).map(({ name }) => name);
  const free = seats.length - people.length;
  const away = seats.some(({ away }) => away);
  const forAWatcher = table.waiting.some(({ player }) => player === me.player)
    ? " You have asked for the next free seat."
    : away && isShutOut(table, me)
    ? " Tap someone who is away to ask for their seat."
    : " Every seat is taken, so you will watch.";
  // The host deals nobody into a Daily that counts while they are away.
  const asksFirst = away && (!day || table.practice);
  useEffect(() => {
    if (sheet === "away" && !asksFirst) close();
  }, [asksFirst]);
  const notes = [
    day && dayLabel(day),
    table.practice && "Practice",
    ...unusualOptions(gameInfo(game), mode, options, ({ group }) => !group),
    hints ? "Hints allowed" : "No hints",
    table.waiting.length && `${table.waiting.length} waiting for a seat`,
    watchers && `${watchers} watching`,
  ];
  const tools = (
    <>
      {me.owner && <IconButton icon="person" label="People" onClick={() => show("people")} />}
      <IconButton icon="help" label="How to play" onClick={() => show("help")} />
    </>
  );
  return (
    <Page
      title={gameInfo(game).title}
      kind="lobby"
      back={["Leave the table", () => attempt(request("leave"))]}
      tools={tools}
    >
      <Seating table={table} leading={leading}>
        <Emblem game={game} />
      </Seating>
      <div class="panel stack">
        <div class="row">
          <p>
            <b>{rulesLabel(table)}</b>
            <small>{notes.filter(Boolean).join(" · ")}</small>
          </p>
          {leading && (
            <button type="button" class="button" onClick={() => show("setup")}>Change</button>
          )}
        </div>
        <Differences table={table} />
        <WideOnly>
          <InviteCode />
        </WideOnly>
        <p class="muted centred" role="status">
          {people.length > 0 && (
            <span class="sr-only">
              At the table: <NameList names={people} />.{" "}
            </span>
          )}
          {table.notice && <b>{`${t("table-no-seat", { notice: table.notice })} `}</b>}
          <b>{awaitedAnswers(table)}</b>
          {leading ? free ? "Bots take the free seats." : "Every seat is taken." : leader
            ? (
              <>
                Waiting for <bdi>{leader.name}</bdi> to start.
              </>
            )
            : "Nobody is seated."}
          {free > 0 && (leading ? " Tap one to change it." : " Tap a free seat to take it.")}
          {!free && table.seat === null && forAWatcher}
        </p>
        <div class="button-row">
          <button type="button" class="button large" onClick={() => show("invite")}>
            <span>
              <Icon name="qr" /> Invite
            </span>
          </button>
          {leading && (
            <button
              type="button"
              class="button primary large"
              onClick={() => asksFirst ? show("away") : startTable(table)}
            >
              Start
            </button>
          )}
        </div>
      </div>
      {!leading && <LessonOffer games={[game]} />}
      {sheet === "away" && asksFirst && <StartWithout table={table} onClose={close} />}
      {sheet === "invite" && <InviteSheet onClose={close} />}
      {sheet === "people" && <PeopleSheet onClose={close} />}
      {sheet === "help" && (
        <Sheet title="How to play" onClose={close}>
          <HowToPlay game={game} options={options} />
        </Sheet>
      )}
      {sheet === "setup" && leading && (
        <SetupSheet
          how="configure"
          start={{ game, mode, options, level, hints, day, rules_name: table.rules_name }}
          onClose={close}
        />
      )}
    </Page>
  );
}
