/** Tells everyone at a night what its organiser has just changed, whatever screen they are on. */

import { useEffect, useRef } from "preact/hooks";
import type { NightView } from "../../protocol/screen.ts";
import { toast } from "../../ui/toasts.tsx";
import { isolated } from "../../words/catalogue.ts";

function changes(before: NightView, { organiser, sittings }: NightView, me: string | null) {
  const told = [];
  if (sittings !== before.sittings) {
    const what = sittings > before.sittings ? "added" : "removed";
    told.push(`A sitting was ${what}. The night now ends after sitting ${sittings}.`);
  }
  if (organiser && organiser.player !== before.organiser?.player) {
    told.push(
      organiser.player === me
        ? "You are now the organiser, and start each sitting."
        : `${isolated(organiser.name)} is now the organiser.`,
    );
  }
  return told.join(" ");
}

export default function Changes({ night, me }: { night: NightView; me: string | null }) {
  const before = useRef(night);
  useEffect(() => {
    const told = before.current.id === night.id && changes(before.current, night, me);
    before.current = night;
    if (told) toast(told);
  }, [night]);
  return null;
}
