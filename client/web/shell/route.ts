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

export const HOME: [string, () => void] = ["Home", () => goTo()];
