import { useEffect } from "preact/hooks";
import { useStore } from "../../net/store.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";
import { t } from "../../words/catalogue.ts";

const People = onDemand(() => import("./People.tsx"));

export function PeopleSheet({ onClose }: { onClose: () => void }) {
  // It would hide the notice that says so.
  const stopped = useStore().screen?.stopped;
  useEffect(() => {
    if (stopped) onClose();
  }, [stopped]);
  return (
    <Sheet title={t("common-people")} onClose={onClose}>
      <People />
    </Sheet>
  );
}
