/** The offer of the host's `.local` name, on a device that has been seen to reach it. */

import { useStore } from "../../net/store.ts";
import { moveTo } from "../../net/local-name.ts";
import { toast } from "../../ui/toasts.tsx";

export function LocalName() {
  const { localName } = useStore();
  if (!localName) return null;
  const go = async () => await moveTo(localName) || toast("The name does not answer just now.");
  return (
    <section class="panel stack">
      <p class="muted">
        You are known only at this address, which can change. The host's name stays the same.
      </p>
      <button type="button" class="button" onClick={go}>
        Go to {localName.split(":")[0]}
      </button>
    </section>
  );
}
