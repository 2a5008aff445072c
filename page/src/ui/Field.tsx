// Fields that keep what is being typed while the rest of the page changes.

import { useSignal } from "@preact/signals";
import type { TargetedEvent } from "preact";

interface Attributes {
  label: string;
  placeholder?: string;
  inputMode?: "numeric";
  min?: number;
  max?: number;
  maxLength?: number;
  enterkeyhint?: "search";
  autocapitalize?: "words";
}

type FieldProps = Attributes & {
  type?: "text" | "number" | "date";
  value: string;
  onCommit: (text: string) => unknown;
};

/** `onCommit` gets the text when the user leaves the field. If it refuses that, the field shows its old value again. */
export function Field({ label, type = "text", value, onCommit, ...attributes }: FieldProps) {
  const typed = useSignal<string | null>(null);

  function onInput({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    typed.value = input.value;
  }

  async function onChange({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    if (!input.reportValidity()) return;
    const text = input.value;
    try {
      await onCommit(text);
    } finally {
      if (typed.value === text) typed.value = null;
    }
  }

  const props = { "aria-label": label, value: typed.value ?? value, onInput, onChange, ...attributes };
  return <input type={type as "text"} {...props} />;
}

type NumberFieldProps = Attributes & { value: number | undefined; onCommit: (number: number | null) => unknown };

/** A field for a whole number. `onCommit` gets null if it was emptied. */
export const NumberField = ({ value, onCommit, ...attributes }: NumberFieldProps) => (
  <Field
    type="number"
    min={-999}
    max={999}
    value={String(value ?? "")}
    onCommit={(text) => onCommit(text === "" ? null : Number(text))}
    {...attributes}
  />
);

type TextBoxProps = Attributes & {
  text: string;
  onText: (text: string) => void;
  onEnter?: () => unknown;
  rows?: number;
};

/** A field in a dialog, which reports every keystroke. */
export function TextBox({ label, text, onText, onEnter, rows, ...attributes }: TextBoxProps) {
  const onInput = (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) => onText(event.currentTarget.value);
  const props = { value: text, "aria-label": label, placeholder: label, onInput, ...attributes };
  if (rows) return <textarea rows={rows} spellcheck={false} {...props} />;
  return <input type="text" onKeyDown={({ key }) => key === "Enter" && onEnter?.()} {...props} />;
}
