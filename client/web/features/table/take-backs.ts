/** Tells everyone at the table who has taken back a move. */

import { useEffect, useRef } from "preact/hooks";
import { toast } from "../../ui/toasts.tsx";
import { t } from "../../words/catalogue.ts";
import type { Match } from "./match.ts";

export function useTakeBackNews({ table: { seats }, names }: Match) {
  const before = useRef(seats);
  useEffect(() => {
    const seat = seats.findIndex((now, at) => now.taken_back > before.current[at]?.taken_back);
    before.current = seats;
    if (seat >= 0) toast(t("table-took-back", names.who(seat)));
  }, [seats]);
}
