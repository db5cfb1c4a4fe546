import type { LinkedDevice } from "../protocol/replies.ts";

export const labelOf = (device: LinkedDevice) => device.label || "A device";

const dateOf = (time: number) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function history({ this: asking, online, seen, added }: LinkedDevice): string {
  const last = asking ? "This device" : online ? "Connected" : seen && `Seen about ${dateOf(seen)}`;
  return [last || "Not connected", added && `added ${dateOf(added)}`].filter(Boolean).join(" · ");
}

interface Props {
  devices: readonly LinkedDevice[];
  onUnlink: (device: LinkedDevice) => void;
}

export function Devices({ devices, onUnlink }: Props) {
  return (
    <ul class="rows">
      {devices.map((device) => (
        <li key={device.id} class="row">
          <p>
            <bdi>{labelOf(device)}</bdi>
            <small>{history(device)}</small>
          </p>
          {!device.this && (
            <button type="button" class="button" onClick={() => onUnlink(device)}>
              Unlink <span class="sr-only">{labelOf(device)}</span>
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
