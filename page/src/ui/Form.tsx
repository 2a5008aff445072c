// A dialog with text fields. It stays open, with what was typed, for as long as the engine refuses that.

import { useState } from "preact/hooks";
import { errorMessage } from "../engine/errors";
import { closeDialog } from "../navigation";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { TextBox } from "./Field";
import { Hint } from "./layout";

interface FormProps {
  title: string;
  advice: string;
  fields: { label: string; value: string; rows?: number }[];
  /** Each action gets what was typed, in the order of the fields. It may throw `CallError`. */
  actions: { label: string; run: (...typed: string[]) => Promise<unknown> }[];
}

export function Form({ title, advice, fields, actions }: FormProps) {
  const [typed, setTyped] = useState(fields.map(({ value }) => value));
  const [problem, setProblem] = useState("");
  const inputs = fields.map(({ label, rows }, index) => {
    const onText = (text: string) => setTyped(typed.map((old, other) => (other === index ? text : old)));
    return (
      <TextBox
        key={label}
        label={label}
        rows={rows}
        maxLength={rows ? undefined : 40}
        text={typed[index] ?? ""}
        onText={onText}
      />
    );
  });
  const buttons = actions.map(({ label, run }) => (
    <Button key={label} onTap={() => run(...typed).then(closeDialog, (error) => setProblem(errorMessage(error)))}>
      {label}
    </Button>
  ));
  return (
    <Dialog title={title} buttons={buttons}>
      {inputs}
      {problem && (
        <p class="wrong" role="alert">
          {problem}
        </p>
      )}
      <Hint>{advice}</Hint>
    </Dialog>
  );
}
