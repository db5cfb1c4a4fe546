import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../words/catalogue.ts";

/** A year passes through 0002, 0020 and 0202 as it is typed, and none of those is meant. */
const EARLIEST = "1970-01-02";

interface Props {
  value: string;
  max?: string;
  /** Hears only of whole dates, and of "" if the field is `optional`. */
  onChange: (day: string) => void;
  optional?: boolean;
}

/** Setting a date input's value wipes what is half typed, so it is left alone while in focus. */
export function DateField({ value, max = "9999-12-31", onChange, optional }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const show = () => input.current!.value = value;
  useLayoutEffect(() => {
    if (document.activeElement !== input.current) show();
  }, [value]);
  return (
    <input
      ref={input}
      type="date"
      aria-label={t("past-date")}
      min={EARLIEST}
      max={max}
      required={!optional}
      onInput={({ currentTarget: field }) => field.validity.valid && onChange(field.value)}
      onBlur={({ currentTarget: field }) => field.validity.valid || show()}
    />
  );
}
