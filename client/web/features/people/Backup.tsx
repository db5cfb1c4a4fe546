import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../words/catalogue.ts";

export function Backup() {
  const [state, setState] = useState<{ copying?: boolean; path?: string; error?: string }>({});
  const { copying, path, error } = state;
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (path || error) note.current!.scrollIntoView({ block: "nearest" });
  }, [state]);

  function backUp() {
    setState({ copying: true });
    request("back_up").then((path) => ({ path }), ({ message }) => ({ error: message }))
      .then(setState);
  }

  return (
    <div class="backup">
      <Button barred={copying} onClick={backUp}>
        {t(copying ? "people-backing-up" : "people-back-up")}
      </Button>
      <div ref={note} class="backup-outcome" role="status">
        {(path || error) && <p>{error ?? t("people-backed-up")}</p>}
        {path && <code>{path}</code>}
      </div>
    </div>
  );
}
