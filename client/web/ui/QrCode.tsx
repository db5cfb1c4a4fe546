import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export default function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : ""));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The invite's QR code">
      <path d={squares.join("")} />
    </svg>
  );
}
