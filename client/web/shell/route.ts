/** Where the player is when at no table. It lives in the address, so Back and reload work. */

import { useEffect, useState } from "preact/hooks";

export function useRoute(): string[] {
  const [, redraw] = useState("");
  useEffect(() => {
    const follow = () => redraw(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return location.hash.split("/").slice(1);
}

export function goTo(...route: (string | number)[]): void {
  location.hash = `/${route.join("/")}`;
}

let hasMoved = false;
addEventListener("hashchange", () => hasMoved = true);

/** To wherever the player came from or, if the page was loaded at this address, to `otherwise`. */
export function goBack(...otherwise: string[]): void {
  if (hasMoved) history.back();
  else location.replace(`#/${otherwise.join("/")}`);
}

export const HOME: [string, () => void] = ["Home", () => goTo()];
