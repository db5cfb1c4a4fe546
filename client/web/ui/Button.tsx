import type { ButtonHTMLAttributes } from "preact";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Any of primary, danger, quiet, large and round. */
  look?: string;
}

export function Button({ look = "", type = "button", ...rest }: Props) {
  return <button type={type} class={`button ${look}`} {...rest} />;
}
