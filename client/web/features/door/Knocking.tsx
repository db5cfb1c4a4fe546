/** Knocking, as the guest sees it. */

import { useEffect, useState } from "preact/hooks";
import { onlineLink } from "../../net/connection.ts";
import { useStore } from "../../net/store.ts";
import { type Link, OFFLINE } from "../../net/link.ts";
import { digest, random } from "../../protocol/bytes.ts";
import { knockDigits } from "../../protocol/opening.ts";
import type { Refused } from "../../protocol/refused.ts";
import type { Requests } from "../../protocol/requests.ts";
import { Waiting } from "../../ui/Waiting.tsx";

export type Claim = NonNullable<Requests["knock"]["fields"]["claim"]>;

export function Digits({ digits }: { digits: string }) {
  return <strong class="digits">{digits.slice(0, 3)} {digits.slice(3)}</strong>;
}

/** An owner whose only browser has forgotten its key has nobody to answer a knock. */
export function LockedOutOwner() {
  return (
    <details class="locked-out">
      <summary>Are you the owner?</summary>
      <p>
        If no other device of yours can answer, run <code>cardtable invite --owner</code>{" "}
        on the host's computer. Open its link in this browser, and give your old name.
      </p>
    </details>
  );
}

async function knock(link: Link, name: string, claim: Claim): Promise<string> {
  const nonce = random();
  const hostNonce = await link.ask("knock", { name, claim, commitment: digest(nonce) });
  await link.ask("knock_reveal", { nonce });
  return knockDigits(link.handshakeHash, nonce, hostNonce);
}

interface Props {
  name: string;
  claim: Claim;
  /** With the host's refusal, or with null if the guest went back. A big screen has no way back. */
  onEnd?: (refusal: Refused | null) => void;
}

/** A knock belongs to one connection, so each new one knocks again. */
export function Knocking({ name, claim, onEnd }: Props) {
  const { screen } = useStore();
  const link = onlineLink();
  const [digits, setDigits] = useState("");
  useEffect(() => {
    setDigits("");
    if (link) {
      knock(link, name, claim).then(setDigits, (error) => error === OFFLINE || onEnd?.(error));
    }
  }, [link]);
  const goBack = () => {
    link?.close();
    onEnd?.(null);
  };
  return (
    <>
      {digits
        ? (
          <div class="stack centred" role="status">
            <h2>Knock, knock</h2>
            <Digits digits={digits} />
            <p>
              {screen?.owner_here
                ? "The host's owner sees the same digits, and can now let you in."
                : "No owner is connected. Ask them to open the game, and they will see these digits."}
            </p>
          </div>
        )
        : <Waiting />}
      {onEnd && <button type="button" class="button" onClick={goBack}>Back</button>}
      {onEnd && <LockedOutOwner />}
    </>
  );
}
