/** Knocking, as the guest sees it. */

import { useEffect, useState } from "preact/hooks";
import { onlineLink } from "../../net/connection.ts";
import { useStore } from "../../net/store.ts";
import { type Link, OFFLINE } from "../../net/link.ts";
import { digest, random } from "../../protocol/bytes.ts";
import { knockDigits } from "../../protocol/opening.ts";
import type { Refused } from "../../protocol/refused.ts";
import type { Requests } from "../../protocol/requests.ts";
import { Button } from "../../ui/Button.tsx";
import { Digits } from "../../ui/Digits.tsx";
import { Waiting } from "../../ui/Waiting.tsx";
import { t } from "../../words/catalogue.ts";

export type Claim = NonNullable<Requests["knock"]["fields"]["claim"]>;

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
export default function Knocking({ name, claim, onEnd }: Props) {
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
  const shown = (
    <div class="stack centred" role="status">
      <h2>{t("door-knocking")}</h2>
      <Digits digits={digits} />
      <p>{t(screen?.owner_here ? "door-owner-here" : "door-owner-away")}</p>
    </div>
  );
  return (
    <>
      {digits ? shown : <Waiting />}
      {onEnd && <Button onClick={goBack}>{t("common-back")}</Button>}
    </>
  );
}
