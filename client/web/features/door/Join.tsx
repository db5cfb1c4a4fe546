/** From the invite to a seat: a name and one tap. Without an invite, a name and a knock. */

import { useRef, useState } from "preact/hooks";
import { isNewGuest } from "../../net/new-guest.ts";
import { current, useStore } from "../../net/store.ts";
import { attempt, request } from "../../ui/asking.ts";
import { stored } from "../../net/storage.ts";
import { nightOffer } from "../night/Entrance.tsx";
import type { Refused } from "../../protocol/refused.ts";
import type { Screen } from "../../protocol/screen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { type Claim, Knocking, LockedOutOwner } from "./Knocking.tsx";
import { Door } from "./Door.tsx";
import { hasRoom } from "../home/Tables.tsx";
import { NameList, rulesLabel } from "../../games/labels.tsx";
import { gameInfo } from "../../net/offered.ts";

const MOST_OFFERED = 3;
const NO_INVITE = {
  none: "You came without an invite. Knock, and the host's owner can let you in.",
  damaged: "That invite is cut short. Scan it again, or knock.",
  expired: "That invite no longer works. Scan the new one, or knock.",
  removed: "The host's owner removed you. Knock, and they may let you back in.",
};
/** It outlasts this screen, which a declined knock or a move to another address takes down. */
const typedName = stored("typed-name", "", "tab");

export function Join({ screen: { me, lobby, host, nights } }: { screen: Screen }) {
  const { inviteTrouble } = useStore();
  const [name, setName] = useState(typedName.get);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const [claim, knock] = useState<Claim | null>(null);
  const wanted = useRef<(() => unknown) | null>(null);
  const open = lobby.filter(hasRoom).slice(0, MOST_OFFERED);

  async function join(numbered: boolean) {
    try {
      await request("name", { name, numbered });
    } catch (error) {
      return setRefusal(error as Refused);
    }
    if (!current().screen?.table) wanted.current?.();
  }

  function submit(event: Event) {
    event.preventDefault();
    isNewGuest.set(true);
    if (me.admitted) join(false);
    else knock("new");
  }

  function comeBack() {
    isNewGuest.set(false);
    knock("me");
  }

  function endKnock(refusal: Refused | null) {
    knock(null);
    setRefusal(refusal);
  }

  if (claim) {
    return (
      <Door>
        <Knocking name={name} claim={claim} onEnd={endKnock} />
      </Door>
    );
  }
  const submitFor = (then: typeof wanted.current, look = "primary large") =>
    ({
      type: "submit",
      class: `button ${look}`,
      onClick: () => wanted.current = then,
    }) as const;
  return (
    <Door>
      <form class="stack" onSubmit={submit}>
        {!me.admitted && <p>{NO_INVITE[me.was === "removed" ? me.was : inviteTrouble ?? "none"]}
        </p>}
        <label class="field">
          Your name
          <input
            value={name}
            onInput={(event) => {
              setName(event.currentTarget.value);
              typedName.set(event.currentTarget.value);
              setRefusal(null);
            }}
            required
            autofocus
            maxLength={200}
            dir="auto"
            autocomplete="nickname"
            enterkeyhint="go"
            aria-invalid={!!refusal}
            aria-describedby="name-trouble"
          />
        </label>
        <p id="name-trouble" class="trouble" role="alert">{refusal?.message}</p>
        {refusal?.code !== "name_taken" &&
          nights.slice(0, MOST_OFFERED).map(nightOffer).map(({ label, detail, act }, index) => (
            <button key={index} {...submitFor(act)}>
              {label}
              <small>{detail}</small>
            </button>
          ))}
        {refusal?.code === "name_taken"
          ? (
            <div class="button-row">
              <button type="button" class="button" onClick={comeBack}>
                That's me
              </button>
              <button
                type="button"
                class="button"
                onClick={() => me.admitted ? join(true) : knock("namesake")}
              >
                I'm someone else
              </button>
            </div>
          )
          : open.length
          ? open.map(({ id, game, mode, people, rules_name }) => (
            <button
              key={id}
              {...submitFor(() => attempt(request("sit", { table: id })))}
            >
              Sit down to {mode === "daily" && "Daily "}
              {gameInfo(game).title}
              <small>
                {people.length
                  ? (
                    <>
                      with <NameList names={people} />
                    </>
                  )
                  : rulesLabel({ game, mode, rules_name })}
              </small>
            </button>
          ))
          : nights.length
          ? <button {...submitFor(null, "")}>Just come in</button>
          : <button {...submitFor(null)}>{me.admitted ? "Come in" : "Knock"}</button>}
      </form>
      {!me.admitted && <LockedOutOwner />}
      <a class="button quiet" href={`/?tv${host ? `#${host.invites[0].split("#")[1]}` : ""}`}>
        <Icon name="tv" /> Use this as the big screen
      </a>
    </Door>
  );
}
