import { useEffect } from "preact/hooks";
import { useStore } from "../../net/store.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";

const People = onDemand(() => import("./People.tsx"));

/** The owner's. What is in it is fetched when it is first opened. */
export function PeopleSheet({ onClose }: { onClose: () => void }) {
  // It would hide the notice that says so.
  const stopped = useStore().screen?.stopped;
  useEffect(() => {
    if (stopped) onClose();
  }, [stopped]);
  return (
    <Sheet title="People" onClose={onClose}>
      <People />
    </Sheet>
  );
}
