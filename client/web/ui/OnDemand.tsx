/** Parts of the page that are fetched when first shown, so that joining need not wait for them. */

import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStore } from "../net/store.ts";
import { whenAlive } from "../net/probes.ts";
import { BUILD } from "../net/upgrade.ts";
import { t } from "../words/catalogue.ts";
import { fetchOtherWords } from "../words/fetching.ts";
import { Button } from "./Button.tsx";
import { Waiting } from "./Waiting.tsx";

let styles: Promise<unknown> | undefined;

/** Every `*.part.css` is in one sheet, which comes with the first part. */
function loadStyles(): Promise<unknown> {
  return styles ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = `parts.css?${BUILD}`;
    link.onload = resolve;
    link.onerror = () => reject(link.remove());
    document.head.append(link);
  });
}

/** A browser remembers that an import failed, so only a reload can try it again. */
function NotLoaded() {
  const [retrying, setRetrying] = useState(false);
  useEffect(() => retrying ? whenAlive(() => location.reload()) : undefined, [retrying]);
  return retrying ? <Waiting /> : (
    <div class="panel stack">
      <p role="alert">{t("ui-not-loaded")}</p>
      <Button look="primary" onClick={() => setRetrying(true)}>{t("common-retry")}</Button>
    </div>
  );
}

/** A component that fetches the real one. Until then, `frame` surrounds the wait or the failure. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
  frame = (notice: ComponentChildren) => notice,
): FunctionComponent<Props> {
  let Part: FunctionComponent<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    // While online, the host is within reach and is known to serve this build's files.
    const online = useStore().status === "online";
    useEffect(() => {
      if (Part || !online) return;
      Promise.all([load(), loadStyles(), fetchOtherWords()]).then(([module]) => {
        Part = module.default;
        setOutcome("loaded");
      }, () => setOutcome("failed"));
    }, [online]);
    if (Part) return <Part {...props} />;
    return frame(outcome === "failed" ? <NotLoaded /> : <Waiting />);
  };
}
