/** What is shown while there is no connection to speak of. */

import { connect, connectAfresh } from "../../net/connection.ts";
import { forgetHost } from "../../net/identity.ts";
import { IS_TELEVISION } from "../../net/storage.ts";
import type { Status } from "../../net/store.ts";
import { Button } from "../../ui/Button.tsx";
import { type Label, t } from "../../words/catalogue.ts";
import { Door } from "./Door.tsx";

const reload = () => location.reload();

function knockInstead() {
  forgetHost();
  reload();
}

const WAYS_OUT = {
  replaced: ["door-take-over", connect],
  removed: ["door-come-back", connectAfresh],
  unlinked: ["door-again", connectAfresh],
  unknown: ["door-again", connectAfresh],
  declined: ["common-retry", connect],
  wrong_host: ["door-knock-instead", knockInstead],
  stalled: ["door-reload", reload],
  outdated: ["door-reload", reload],
} satisfies Partial<Record<Status, [Label, () => void]>>;

export const isStopped = (status: Status): status is keyof typeof WAYS_OUT => status in WAYS_OUT;

export function Stopped({ status }: { status: Status }) {
  if (!isStopped(status)) {
    return (
      <Door>
        <p class="waiting" role="status">{t(status === "full" ? "door-full" : "door-looking")}</p>
      </Door>
    );
  }
  const [action, act] = WAYS_OUT[status];
  return (
    <Door>
      <div class="stack" role="alert">
        <h2>{t(`door-${status}-title`)}</h2>
        <p>{t(`door-${status}-why`, { television: IS_TELEVISION })}</p>
      </div>
      <Button look="primary" onClick={act}>{t(action)}</Button>
    </Door>
  );
}
