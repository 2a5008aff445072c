// A dialog with text fields. It stays open, with what was typed, for as long as the engine refuses that.

import { useSignal } from "@preact/signals";
import type { TargetedEvent } from "preact";
import { errorMessage } from "../engine/errors";
import { closeDialog } from "../navigation";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Hint } from "./layout";

interface FormProps {
  title: string;
  advice: string;
  fields: { label: string; value: string; rows?: number }[];
  /** Each action gets what was typed, in the order of the fields. It may throw `CallError`. */
  actions: { label: string; run: (...typed: string[]) => Promise<unknown> }[];
}

export function Form({ title, advice, fields, actions }: FormProps) {
  const typed = useSignal(fields.map(({ value }) => value));
  const problem = useSignal("");

  const inputs = fields.map(({ label, rows }, index) => {
    const onInput = ({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      typed.value = typed.value.map((text, other) => (other === index ? currentTarget.value : text));
    };
    const attributes = { value: typed.value[index], "aria-label": label, placeholder: label, onInput };
    if (rows) return <textarea key={label} rows={rows} spellcheck={false} {...attributes} />;
    return <input key={label} type="text" maxLength={40} {...attributes} />;
  });

  const buttons = actions.map(({ label, run }) => {
    const showProblem = (error: unknown) => {
      problem.value = errorMessage(error);
    };
    return (
      <Button key={label} onTap={() => run(...typed.value).then(closeDialog, showProblem)}>
        {label}
      </Button>
    );
  });

  return (
    <Dialog title={title} buttons={buttons}>
      {inputs}
      {problem.value && (
        <p class="wrong" role="alert">
          {problem.value}
        </p>
      )}
      <Hint>{advice}</Hint>
    </Dialog>
  );
}
