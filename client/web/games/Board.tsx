/** One view of any game, filling its parent. Any view may follow any other. */

import { useRef } from "preact/hooks";
import { layoutOf, useSize } from "../board/layout.ts";
import type { Scene } from "../board/scene.ts";
import { Names } from "../words/names.ts";
import { games } from "./index.ts";

export function Board(props: Omit<Scene, "names" | "layout">) {
  const board = useRef<HTMLDivElement>(null);
  // A box of one rem, which tells when the reader's text size changes.
  const ruler = useRef<HTMLDivElement>(null);
  const layout = layoutOf(useSize(board), useSize(ruler).width);
  const { Screen } = games[props.view.game];
  const names = new Names(props.players, props.live ? props.view.seat : null);
  return (
    <div ref={board} class="board">
      <div ref={ruler} style={{ width: "1rem" }} />
      {layout.width > 0 && <Screen scene={{ ...props, layout, names }} />}
    </div>
  );
}
