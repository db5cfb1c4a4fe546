/** Knocks, as the owner and the big screens see them. */

import { useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { Person } from "../../protocol/replies.ts";
import type { Knocker, Me } from "../../protocol/screen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Prompt } from "../../ui/Prompt.tsx";
import { Confirm } from "../../ui/Sheet.tsx";
import { isolated } from "../../words/catalogue.ts";
import { Digits } from "../door/Knocking.tsx";
import { PersonChooser } from "./PersonChooser.tsx";

/** The person whose name the knocker gave, if it is anyone's. */
function namedBy({ player, name, connected, owner, removed }: Knocker): Person | null {
  return player === null ? null : { player, name, online: connected, owner, removed };
}

function headline({ name, player, screen }: Knocker): string {
  if (screen) return "A big screen is knocking";
  if (player === null) return `${isolated(name)} is knocking`;
  return `Someone claims to be ${isolated(name)}`;
}

/** What linking a device to this person gives away, and any reason to doubt that it is theirs. */
function Stakes({ person, me }: { person: Person; me: Me }) {
  const name = isolated(person.name);
  const isMe = person.player === me.player;
  const warning = person.removed
    ? `${name} was removed. Linking lets them back in.`
    : person.online &&
      (isMe ? "That is your own name." : `${name} is connected on another device right now.`);
  return (
    <div class="stakes">
      {warning && (
        <p class="warning">
          <Icon name="warning" /> {warning}
        </p>
      )}
      <p>
        Linking gives this device {isMe ? "your" : `${name}'s`} seat, hand and record
        {person.owner && ", and an owner's rights"}.
      </p>
    </div>
  );
}

function Knock({ knocker, count, me }: { knocker: Knocker; count: number; me: Me }) {
  const [choosing, setChoosing] = useState(false);
  const [chosen, choose] = useState<Person | null>(null);
  const [confirming, confirm] = useState(false);
  const person = chosen ?? namedBy(knocker);
  const admit = (player: string | null) => () =>
    attempt(request("admit", { knock: knocker.id, player }));
  const decline = () => attempt(request("decline", { knock: knocker.id }));
  const answer = (text: string, onClick: () => void, look = "") => (
    <button key={text} type="button" class={`button ${look}`} onClick={onClick}>{text}</button>
  );
  const welcome = knocker.was ? "danger" : "primary";
  const answers = knocker.screen
    ? [answer("Decline", decline), answer("Approve", admit(null), welcome)]
    : person
    ? [
      answer("Link device", () => confirm(true), "danger"),
      answer("New player", admit(null)),
      answer("Decline", decline, "primary"),
    ]
    : [
      answer("Decline", decline),
      answer("Link…", () => setChoosing(true)),
      answer("Let in", admit(null), welcome),
    ];
  return (
    <>
      <Prompt label="Someone is knocking" count={count}>
        <div class="row">
          <p>
            <b>{headline(knocker)}</b>
            <small>
              {me.owner ? "Check that they see these digits." : "The host's owner can answer."}
            </small>
          </p>
          <Digits digits={knocker.digits} />
        </div>
        {me.owner && knocker.screen && (
          <p>It will show the tables, knocks and every new invite, and can never play.</p>
        )}
        {me.owner && knocker.was && !person?.removed && (
          <p class="warning">
            <Icon name="warning" /> This device was {isolated(knocker.was)}'s, who was removed.
          </p>
        )}
        {me.owner && person && <Stakes person={person} me={me} />}
        {me.owner && <div class="button-row answers">{answers}</div>}
      </Prompt>
      {confirming && person && (
        <Confirm
          title={`Is this really ${isolated(person.name)}?`}
          action="Link it"
          onConfirm={admit(person.player)}
          onClose={() => confirm(false)}
        >
          Link it only if you have seen {knocker.digits} on a device in their hands.
          {person.online && " They are connected on another device, and this one takes their seat."}
        </Confirm>
      )}
      {choosing && (
        <PersonChooser
          title="Whose device is it?"
          onChoose={choose}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

/** One at a time, so that a crowd at the door does not cover the table. */
export function Knocks() {
  const { screen } = useStore();
  if (!screen?.knocks.length) return null;
  const { knocks, me } = screen;
  return <Knock key={knocks[0].id} knocker={knocks[0]} count={knocks.length} me={me} />;
}
