import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button.tsx";
import type { Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  /** None while there is nothing that it could send. */
  move: string | false | undefined;
  /** What a tap is told in that case. */
  otherwise: string;
  primary?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** It is never `disabled`, which would throw a keyboard's focus away between turns. */
export function MoveButton({ scene, move, otherwise, primary, label, children }: Props) {
  const controls = scene.live!.controls!;
  return (
    <Button
      look={primary ? "primary" : ""}
      aria-label={label}
      aria-disabled={!move || !controls.ready}
      onClick={() => move ? controls.send(move) : controls.refuse(otherwise)}
    >
      {children}
    </Button>
  );
}
