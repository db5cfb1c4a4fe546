/**
 * Drops the second half of a double tap, for every control on the page.
 *
 * A tap is dropped if it repeats a tap that asked the host something, or if it lands near the last
 * tap on something that has only just appeared there. Quick taps on what was already in sight go
 * through: several cards, a stepper, the steps of a replay.
 */

/** A tap that comes sooner than this after a change was not an answer to it. */
export const REACTION_MS = 500;
/** How far, in pixels, a finger strays between two taps meant for one place. */
const REACH = 40;

interface Tap {
  control: Element;
  x: number;
  y: number;
  /** What was in sight within reach of it. */
  around: ReadonlySet<Element>;
  askedHost: boolean;
  /** When it was made or, if it asked the host, answered. */
  endedAt: number;
}

let last: Tap | null = null;
/** The tap whose handlers are running. */
let running: Tap | null = null;
const awaitingHost = new WeakSet<Element>();
const addedAt = new WeakMap<Node, number>();

/** Counts a request as part of the tap that is being handled, if one is. */
export function partOfTap<T>(request: Promise<T>): Promise<T> {
  const tap = running;
  if (!tap) return request;
  tap.askedHost = true;
  awaitingHost.add(tap.control);
  return request.finally(() => {
    awaitingHost.delete(tap.control);
    tap.endedAt = performance.now();
  });
}

const controlOf = (element: Element) =>
  element.closest("label") ?? element.closest("button, a, summary, select") ?? element;

function controlsAround(x: number, y: number): Set<Element> {
  const steps = [-1, -0.5, 0, 0.5, 1].map((step) => step * REACH);
  const found = steps.flatMap((dx) => steps.map((dy) => document.elementFromPoint(x + dx, y + dy)));
  return new Set(found.flatMap((element) => element ? controlOf(element) : []));
}

function appearedAt(node: Node | null): number {
  return node ? Math.max(addedAt.get(node) ?? 0, appearedAt(node.parentNode)) : 0;
}

function isSecondTap({ target, detail, clientX, clientY, timeStamp }: MouseEvent): boolean {
  const control = controlOf(target as Element);
  if (awaitingHost.has(control)) return true;
  const byKeyboard = detail === 0;
  if (!last || byKeyboard) return false;
  if (control === last.control) return last.askedHost && timeStamp - last.endedAt < REACTION_MS;
  const near = Math.max(Math.abs(clientX - last.x), Math.abs(clientY - last.y)) <= REACH;
  const changedAt = Math.max(last.endedAt, appearedAt(control));
  return near && !last.around.has(control) && timeStamp - changedAt < REACTION_MS;
}

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin({ target, clientX: x, clientY: y }: MouseEvent) {
  const control = controlOf(target as Element);
  // A label passes its click on to its input, which is still the one tap.
  if (control === running?.control && target instanceof HTMLInputElement) return;
  const around = controlsAround(x, y);
  const tap = { control, x, y, around, askedHost: false, endedAt: performance.now() };
  last = running = tap;
  setTimeout(() => running === tap && (running = null));
}

export function guardTaps(): void {
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { addedNodes } of changes) addedNodes.forEach((node) => addedAt.set(node, now));
  }).observe(document.body, { childList: true, subtree: true });

  addEventListener("click", (event) => isSecondTap(event) ? drop(event) : begin(event), true);
  // A list opens, and a field takes the focus, before any click.
  addEventListener("mousedown", (event) => isSecondTap(event) && drop(event), true);
  // Enter repeats while it is held, and would go on to press whatever takes the focus next.
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat && last?.askedHost) drop(event);
  }, true);
}
