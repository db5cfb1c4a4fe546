/**
 * Has the browser's Back close what is open, instead of leaving the screen.
 *
 * Opening something adds an entry to the history, at the same address, for Back to use up. Closing
 * it by hand leaves the entry there, since going back takes a while and could undo a link that is
 * followed meanwhile. The next thing to open uses it again, or else Back skips it.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

const SPARE = "spare";
const closers: (() => void)[] = [];

const spareAddress = () => history.state === SPARE ? location.href : null;
let spareAt = spareAddress();

function addSpareEntry() {
  // An invite in the address is about to be taken out of it, and must not stay in the history.
  const showsInvite = /^#[^/]/.test(location.hash);
  if (history.state !== SPARE && !showsInvite) history.pushState(SPARE, "");
  spareAt = spareAddress();
}

addEventListener("popstate", () => {
  const usedUp = spareAt === location.href && history.state !== SPARE;
  spareAt = spareAddress();
  if (!usedUp) return;
  if (!closers.length) return history.back();
  if (closers.length > 1) addSpareEntry();
  closers.at(-1)!();
});

export function useBackToClose(close: () => void, wanted: boolean): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!wanted) return;
    const closer = () => latest.current();
    closers.push(closer);
    addSpareEntry();
    return () => closers.splice(closers.indexOf(closer), 1);
  }, []);
}
