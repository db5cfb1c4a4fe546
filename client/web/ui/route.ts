/**
 * Which screen the player has chosen. It lives in the address, so Back and reload work.
 *
 * A table comes before any route, except for a detour: a look back from its result, which keeps the
 * player at the table. A detour's addresses begin with `#/table`.
 */

import { t } from "../words/catalogue.ts";
import { useRedrawOn } from "./redraw.ts";

const DETOUR = "table";

type Route = (string | number)[];
export type Back = [label: string, go: () => void];

const parts = () => location.hash.split("/").slice(1);

export const onDetour = () => parts()[0] === DETOUR;

export function useRoute(): string[] {
  useRedrawOn(globalThis, "hashchange");
  return parts().slice(onDetour() ? 1 : 0);
}

/** A link that is followed on a detour stays on it. */
export function linkTo(...route: Route): string {
  return `#/${(onDetour() ? [DETOUR, ...route] : route).join("/")}`;
}

export function goTo(...route: Route): void {
  location.hash = linkTo(...route);
}

/** For a choice within a screen, which Back should not undo. */
export const turnTo = (...route: Route) => location.replace(linkTo(...route));

let hasMoved = false;
addEventListener("hashchange", () => hasMoved = true);

/** To wherever the player came from or, if the page was loaded at this address, to `otherwise`. */
export function goBack(...otherwise: string[]): void {
  if (hasMoved) history.back();
  else turnTo(...otherwise);
}

export const takeDetour = (...route: Route) => goTo(DETOUR, ...route);
export const endDetour = () => location.replace("#/");

/** Where a screen's back button leads. */
export const backTo = (usual: Back): Back =>
  onDetour() ? [t("common-back-to-table"), endDetour] : usual;

export const toHome = (): Back => [t("common-home"), () => goTo()];
