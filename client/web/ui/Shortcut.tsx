import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  icon: IconName;
  label: string;
  /** An address, or what to do. */
  to: string | (() => void);
}

/** An icon over a word. A group of them goes in an element of the class `shortcuts`. */
export function Shortcut({ icon, label, to }: Props) {
  const face = [<Icon key="icon" name={icon} />, label];
  if (typeof to === "string") return <a href={to}>{face}</a>;
  return <button type="button" onClick={to}>{face}</button>;
}
