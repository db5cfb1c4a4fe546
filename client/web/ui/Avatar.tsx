/** A disc with a person's initial, in a colour that follows from the name, or a bot's face. */

import { Icon } from "./Icon.tsx";

/** A whole emoji or letter with its marks, as near as a pattern gets without `Intl.Segmenter`. */
const INITIAL = /^(?:\p{Regional_Indicator}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*)/u;

export function Avatar({ name, bot }: { name: string; bot?: boolean }) {
  const hue = [...name].reduce((sum, letter) => (sum * 11 + letter.codePointAt(0)! * 41) % 360, 0);
  return (
    <span class={bot ? "avatar bot" : "avatar"} style={{ "--hue": hue }} aria-hidden="true">
      {bot ? <Icon name="bot" /> : INITIAL.exec(name)?.[0].toUpperCase()}
    </span>
  );
}
