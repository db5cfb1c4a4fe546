import type { LinkedDevice } from "../../protocol/replies.ts";
import { codeOf } from "../../ui/DeviceCode.tsx";

export const labelOf = ({ label, id }: LinkedDevice) => `${label || "A device"} (${codeOf(id)})`;

const dateOf = (time: number) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function history({ this: asking, online, seen, added }: LinkedDevice): string {
  const last = asking ? "This device" : online ? "Connected" : seen && `Seen about ${dateOf(seen)}`;
  return [last || "Not connected", added && `added ${dateOf(added)}`].filter(Boolean).join(" · ");
}

interface Props {
  devices: readonly LinkedDevice[];
  onUnlink: (device: LinkedDevice) => void;
  onApprove?: (device: LinkedDevice) => void;
}

export function Devices({ devices, onUnlink, onApprove }: Props) {
  return (
    <ul class="rows">
      {devices.map((device) => (
        <li key={device.id} class="row">
          <p>
            <bdi>{labelOf(device)}</bdi>
            <small>{history(device)}</small>
          </p>
          {onApprove && !device.approved && (
            <button
              type="button"
              class="button"
              onClick={() => onApprove(device)}
            >
              Approve <span class="sr-only">{labelOf(device)}</span>
            </button>
          )}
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
