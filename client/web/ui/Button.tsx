import type { ButtonHTMLAttributes } from "preact";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Any of primary, danger, quiet, large and round. */
  look?: string;
  /** It does nothing for now but, unlike a disabled button, keeps the focus. */
  barred?: boolean;
}

export function Button({ look = "", barred, onClick, ...rest }: Props) {
  const press = barred ? { "aria-disabled": true } : { onClick };
  return <button type="button" class={`button ${look}`} {...press} {...rest} />;
}
