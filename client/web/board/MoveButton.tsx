import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button.tsx";
import type { Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  /** Whether a tap would do something. If not, it is told why. */
  able: boolean;
  onClick: () => void;
  primary?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** It is never `disabled`, which would throw a keyboard's focus away between turns. */
export function MoveButton({ scene, able, onClick, primary, label, children }: Props) {
  return (
    <Button
      look={primary ? "primary" : ""}
      aria-label={label}
      aria-disabled={!able || !scene.live!.controls!.ready}
      onClick={onClick}
    >
      {children}
    </Button>
  );
}
