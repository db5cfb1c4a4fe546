/** What a big screen adds to whatever it shows. */

import type { ComponentChildren } from "preact";
import { IS_TELEVISION } from "../../net/storage.ts";
import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { InviteCode } from "../../ui/InviteCode.tsx";
import { t } from "../../words/catalogue.ts";

/** Beside a table: its `children`, which are the scores, and the way in. */
export function Sideboard({ children }: { children: ComponentChildren }) {
  return (
    <aside class="sideboard panel" aria-label={t("screen-sideboard")}>
      <div class="sideboard-scores">{children}</div>
      <div class="way-in">
        <InviteCode bare />
        <p>{t("screen-scan")}</p>
      </div>
    </aside>
  );
}

/** For a person's own tab. A television has nothing to go back to. */
export function WayOut({ small }: { small?: boolean }) {
  const [label, leave] = [t("screen-leave"), asking("big_screen", { on: false })];
  if (IS_TELEVISION) return null;
  return small
    ? <IconButton icon="close" label={label} onClick={leave} />
    : <Button onClick={leave}>{label}</Button>;
}
