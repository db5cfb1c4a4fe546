/** A knock's six digits, which the guest and the owner compare. */
export function Digits({ digits }: { digits: string }) {
  return <strong class="digits">{digits.slice(0, 3)} {digits.slice(3)}</strong>;
}
