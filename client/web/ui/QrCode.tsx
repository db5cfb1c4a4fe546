import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { useStore } from "../net/store.ts";
import { t } from "../words/catalogue.ts";

export const addressOf = (invite: string) => invite.split("/")[2];

function drawing(text: string) {
  const { size, data } = encode(text, { ecc: "M", border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : ""));
  return { size, path: squares.join("") };
}

/** The invite's code, as wide as its container. With `bare`, it has no words under it. */
export default function QrCode({ bare, invite }: { bare?: boolean; invite?: string }) {
  const likeliest = useStore().screen?.host?.invites[0];
  const link = invite ?? likeliest ?? "";
  const { size, path } = useMemo(() => drawing(link), [link]);
  if (!link) return null;
  return (
    <figure class="invite-code">
      <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("ui-qr")}>
        <path d={path} />
      </svg>
      {!bare && (
        <figcaption>
          {t("ui-scan")} <b>{addressOf(link)}</b>
        </figcaption>
      )}
    </figure>
  );
}
