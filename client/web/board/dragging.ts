/**
 * Dragging or flicking cards from the hand to the table.
 *
 * A drag begins only when a finger sets off upwards from a card. So a brush along the hand plays
 * nothing, and nor does a scroll that began anywhere else, or a second finger.
 */

import { useRef } from "preact/hooks";
import type { CardId } from "./cards/twins.ts";
import type { Handling } from "./handling.ts";

/** In pixels: how far a tap may stray, and the strip from which a phone's own swipe starts. */
const SLOP = 12;
const HOME_STRIP = 14;
/** A flick covers this many card widths, and is still going at this many pixels a millisecond. */
const FLICK = { length: 0.9, speed: 0.45, overMs: 100 };

export interface Shift {
  x: number;
  y: number;
}

interface Drag {
  id: CardId;
  start: PointerEvent;
  /** Where the finger has been, and when. */
  trail: { y: number; at: number }[];
  carried?: CardId[];
}

const mark = (event: PointerEvent) => ({ y: event.clientY, at: event.timeStamp });

function isFlick({ trail }: Drag, end: PointerEvent, { x, y }: Shift, card: number): boolean {
  const from = trail.find(({ at }) => end.timeStamp - at <= FLICK.overMs);
  const speed = from ? (from.y - end.clientY) / (end.timeStamp - from.at) : 0;
  return -y > Math.max(FLICK.length * card, Math.abs(x)) && speed > FLICK.speed;
}

/** Handlers for the hand's box. `onThrow` is told how far the cards had come. */
export function useDragging(
  handling: Handling | undefined,
  card: number,
  onThrow: (ids: CardId[], shift: Shift) => void,
) {
  const drag = useRef<Drag | null>(null);
  const wasDragged = useRef(false);
  if (!handling) return {};

  const shiftTo = ({ clientX, clientY }: PointerEvent): Shift => {
    const { start } = drag.current!;
    return { x: clientX - start.clientX, y: clientY - start.clientY };
  };

  /** Straight on the elements, since drawing the hand afresh at each move would lag. */
  function move(hand: HTMLElement, shift: Shift | null) {
    for (const sprite of hand.children as HTMLCollectionOf<HTMLElement>) {
      const goes = shift && drag.current?.carried?.includes(sprite.dataset.id!);
      sprite.toggleAttribute("data-dragged", !!goes);
      sprite.style.translate = goes ? `${shift.x}px ${shift.y}px` : "";
    }
  }

  function end(event: PointerEvent) {
    move(event.currentTarget as HTMLElement, null);
    drag.current = null;
  }

  return {
    onPointerDown(event: PointerEvent) {
      const { id } = (event.target as Element).closest<HTMLElement>("[data-id]")?.dataset ?? {};
      end(event);
      wasDragged.current = false;
      const mayStart = event.isPrimary && !event.button && event.clientY < innerHeight - HOME_STRIP;
      if (id && mayStart) drag.current = { id, start: event, trail: [mark(event)] };
    },

    onPointerMove(event: PointerEvent) {
      const now = drag.current;
      if (now?.start.pointerId !== event.pointerId) return;
      const hand = event.currentTarget as HTMLElement;
      const shift = shiftTo(event);
      now.trail = [...now.trail.slice(-15), mark(event)];
      if (!now.carried && Math.hypot(shift.x, shift.y) > SLOP) {
        if (-shift.y < Math.abs(shift.x) || !event.buttons) return end(event);
        now.carried = handling.carry(now.id);
        wasDragged.current = true;
        hand.setPointerCapture(event.pointerId);
      }
      move(hand, shift);
    },

    onPointerUp(event: PointerEvent) {
      const now = drag.current;
      if (!now?.carried?.length) return end(event);
      const shift = shiftTo(event);
      const { top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
      const isOnTable = event.clientY < top - card;
      end(event);
      if (!isOnTable && !isFlick(now, event, shift, card)) return;
      onThrow(now.carried, shift);
      handling.play(now.carried);
    },

    onPointerCancel: end,

    /** Or the browser takes a flick for a fling, and the next tap for the one that stops it. */
    onTouchMove(event: TouchEvent) {
      if (wasDragged.current && event.cancelable) event.preventDefault();
    },

    /** A drag that ends where it began is no tap. A key's click has no `detail`. */
    onClickCapture(event: MouseEvent) {
      if (wasDragged.current && event.detail) event.stopPropagation();
    },
  };
}
