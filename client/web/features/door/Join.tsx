/** From the invite to a seat: a name and one tap. Without an invite, a name and a knock. */

import { useRef, useState } from "preact/hooks";
import { rulesLabel } from "../../games/labels.ts";
import { isNewGuest } from "../../net/new-guest.ts";
import { stored } from "../../net/storage.ts";
import { current, useStore } from "../../net/store.ts";
import type { Refused } from "../../protocol/refused.ts";
import type { Screen, TableCard } from "../../protocol/screen.ts";
import { asking, request } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, NameField } from "../../ui/Form.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";
import { t } from "../../words/catalogue.ts";
import { gameTitle } from "../../words/labels.ts";
import { Door } from "./Door.tsx";
import type { Claim } from "./Knocking.tsx";
import { LockedOutOwner } from "./LockedOutOwner.tsx";

const Knocking = onDemand(() => import("./Knocking.tsx"));

export const TelevisionKnocking = () => (
  <Door>
    <Knocking name="" claim="screen" />
  </Door>
);

/** What a button under the name says, and does once the guest has that name. */
interface Offer {
  label: string;
  detail?: string;
  look?: string;
  act?: () => unknown;
}

const MOST_OFFERED = 3;
/** It outlasts this screen, which a declined knock or a move to another address takes down. */
const typedName = stored("typed-name", "", "tab");

const seatOffer = (table: TableCard): Offer => ({
  label: t("door-sit", { game: gameTitle(table.game), mode: table.mode }),
  detail: table.people.length ? t("door-with", { names: table.people }) : rulesLabel(table),
  act: asking("sit", { table: table.id }),
});

function offersOf(nights: Offer[], tables: TableCard[], admitted: boolean): Offer[] {
  const seats = tables.slice(0, MOST_OFFERED).map(seatOffer);
  const noSeat = nights.length
    ? { label: t("door-enter-only"), look: "" }
    : { label: t(admitted ? "door-enter" : "door-knock") };
  return [...nights.slice(0, MOST_OFFERED), ...seats.length ? seats : [noSeat]];
}

interface Props {
  screen: Screen;
  nights: Offer[];
  /** Those with a free seat. */
  tables: TableCard[];
}

export function Join({ screen: { me, host }, nights, tables }: Props) {
  const { inviteTrouble } = useStore();
  const [name, setName] = useState(typedName.get);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const [claim, knock] = useState<Claim | null>(null);
  const wanted = useRef<Offer["act"]>(undefined);

  function join(claim: "new" | "namesake") {
    if (!me.admitted) return knock(claim);
    request("name", { name, numbered: claim === "namesake" })
      .then(() => current().screen?.table || wanted.current?.(), setRefusal);
  }

  function submit() {
    isNewGuest.set(true);
    join("new");
  }

  function comeBack() {
    isNewGuest.set(false);
    knock("me");
  }

  function type(name: string) {
    setName(name);
    typedName.set(name);
    setRefusal(null);
  }

  function endKnock(refusal: Refused | null) {
    knock(null);
    setRefusal(refusal);
  }

  if (claim) {
    return (
      <Door>
        <Knocking name={name} claim={claim} onEnd={endKnock} />
        <LockedOutOwner />
      </Door>
    );
  }
  const lack = me.was === "removed" ? me.was : inviteTrouble ?? "none";
  const offers = offersOf(nights, tables, me.admitted);
  const buttons = offers.map(({ label, detail, look = "primary large", act }, index) => (
    <Button
      key={index}
      type="submit"
      look={look}
      onClick={() => wanted.current = act}
    >
      {label}
      {detail && <small>{detail}</small>}
    </Button>
  ));
  return (
    <Door>
      <Form onSubmit={submit}>
        {!me.admitted && <p>{t(`door-invite-${lack}`)}</p>}
        <NameField
          label={t("door-name")}
          value={name}
          onType={type}
          required
          autofocus
          autocomplete="nickname"
          enterkeyhint="go"
          aria-invalid={!!refusal}
          aria-describedby="name-trouble"
        />
        <p id="name-trouble" class="trouble" role="alert">{refusal?.message}</p>
        {refusal?.code !== "name_taken" ? buttons : (
          <div class="button-row">
            <Button onClick={comeBack}>{t("door-me")}</Button>
            <Button onClick={() => join("namesake")}>{t("door-namesake")}</Button>
          </div>
        )}
      </Form>
      {!me.admitted && <LockedOutOwner />}
      <a class="button quiet" href={`/?tv${host ? `#${host.invites[0].split("#")[1]}` : ""}`}>
        <Icon name="tv" /> {t("door-television")}
      </a>
    </Door>
  );
}
