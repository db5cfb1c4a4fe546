/** One view of any game, filling its parent. Any view may follow any other. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { games } from "./index.ts";
import { Names } from "../words/names.ts";
import type { Scene } from "../board/scene.ts";

export function Board(props: Pick<Scene, "view" | "players" | "hands" | "marks" | "live">) {
  const board = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = board.current!;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const { Screen } = games[props.view.game];
  const names = new Names(props.players, props.live ? props.view.seat : null);
  return (
    <div ref={board} class="board">
      {size.width > 0 && <Screen scene={{ ...props, ...size, names }} />}
    </div>
  );
}
