/** Knocking, from both sides of the door. */

import { useState } from "preact/hooks";
import { onlineLink } from "../net/connection.ts";
import { request, useStore } from "../net/index.ts";
import { OFFLINE } from "../net/link.ts";
import { digest, random } from "../protocol/bytes.ts";
import { knockDigits } from "../protocol/opening.ts";
import type { Knocker } from "../protocol/screen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Prompt } from "../ui/Prompt.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { attempt, useAnswer } from "./asking.ts";
import { Waiting } from "./Waiting.tsx";

function Digits({ digits }: { digits: string }) {
  return <strong class="digits">{digits.slice(0, 3)} {digits.slice(3)}</strong>;
}

async function knock(name: string): Promise<string> {
  const link = onlineLink();
  if (!link) throw OFFLINE;
  const nonce = random();
  const hostNonce = await link.ask("knock", { name, commitment: digest(nonce) });
  await link.ask("knock_reveal", { nonce });
  return knockDigits(link.handshakeHash, nonce, hostNonce);
}

/** A knock belongs to one connection, so each new one knocks again. */
export function Knocking({ name, onCancel }: { name: string; onCancel: () => void }) {
  useStore();
  const { value, error } = useAnswer(() => knock(name), [onlineLink()]);
  const cancel = () => {
    if (value) onlineLink()?.close();
    onCancel();
  };
  return (
    <>
      {value
        ? (
          <div class="stack centred" role="status">
            <h2>Knock, knock</h2>
            <Digits digits={value} />
            <p>The host's owner sees the same digits, and can now let you in.</p>
          </div>
        )
        : <Waiting error={error} />}
      <button type="button" class="button" onClick={cancel}>Back</button>
    </>
  );
}

function LinkSheet({ knocker, onClose }: { knocker: Knocker; onClose: () => void }) {
  const { value, error } = useAnswer(() => request("list_people"), []);
  return (
    <Sheet title="Whose device is it?" onClose={onClose}>
      <p class="muted">It gets that player's seat, hand and record.</p>
      {value?.filter(({ removed }) => !removed).map(({ player, name }) => (
        <button
          key={player}
          type="button"
          class="row"
          onClick={() => attempt(request("admit", { knock: knocker.id, player }))}
        >
          <Avatar name={name} />
          <bdi>{name}</bdi>
        </button>
      )) ?? <Waiting error={error} />}
    </Sheet>
  );
}

function Knock({ knocker, count }: { knocker: Knocker; count: number }) {
  const { id, name, digits, player } = knocker;
  const [linking, setLinking] = useState(false);
  const admit = (player: string | null) => () => attempt(request("admit", { knock: id, player }));
  return (
    <>
      <Prompt label="Someone is knocking" count={count}>
        <div class="row">
          <Avatar name={name} />
          <p>
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            {player ? "is back on a new device" : "is knocking"}
            <small>Check that they see these digits.</small>
          </p>
          <Digits digits={digits} />
        </div>
        <div class="button-row">
          <button
            type="button"
            class="button"
            onClick={() => attempt(request("decline", { knock: id }))}
          >
            Decline
          </button>
          <button
            type="button"
            class="button"
            onClick={player ? admit(null) : () => setLinking(true)}
          >
            {player ? "New player" : "Link…"}
          </button>
          <button type="button" class="button primary" onClick={admit(player)}>
            {player ? "Link device" : "Let in"}
          </button>
        </div>
      </Prompt>
      {linking && <LinkSheet knocker={knocker} onClose={() => setLinking(false)} />}
    </>
  );
}

/** The owner's. One at a time, so that a crowd at the door does not cover the table. */
export function Knocks() {
  const knocks = useStore().screen?.knocks ?? [];
  return knocks.length
    ? <Knock key={knocks[0].id} knocker={knocks[0]} count={knocks.length} />
    : null;
}
