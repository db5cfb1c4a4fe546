import type { ComponentChildren, InputHTMLAttributes } from "preact";

interface FormProps {
  kind?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ kind = "stack", onSubmit, children }: FormProps) {
  function submit(event: Event) {
    event.preventDefault();
    // A form may be in a sheet that another form opened.
    event.stopPropagation();
    onSubmit();
  }
  return <form class={kind} onSubmit={submit}>{children}</form>;
}

type FieldProps = InputHTMLAttributes & { label: string; onType: (text: string) => void };

/** For the name of a person or a thing, in any script. */
export function NameField({ label, onType, ...input }: FieldProps) {
  return (
    <label class="field">
      {label}
      <input dir="auto" maxLength={200} onInput={(e) => onType(e.currentTarget.value)} {...input} />
    </label>
  );
}
