// The page's one dialog, and the questions that are asked in it.

import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { closeDialog, openDialog } from "../navigation";
import { store } from "../store";
import { _ } from "../words";
import { Button } from "./Button";
import { Chips, Paragraphs } from "./layout";
import { Toast } from "./Toast";

export function DialogLayer() {
  const element = useRef<HTMLDialogElement>(null);
  const dialog = store.dialog.value;
  const key = useMemo(() => Symbol(), [dialog]);
  useLayoutEffect(() => {
    if (!dialog) element.current?.close();
    else if (!element.current?.open) element.current?.showModal();
  }, [dialog]);
  return (
    <dialog ref={element} onClose={({ currentTarget }) => !currentTarget.open && closeDialog()}>
      {dialog && <Toast />}
      <Fragment key={key}>{dialog?.content}</Fragment>
    </dialog>
  );
}

interface DialogProps {
  title: ComponentChildren;
  children?: ComponentChildren;
  buttons?: ComponentChildren;
  closeLabel?: string;
}

export const Dialog = ({ title, children, buttons, closeLabel = _("Close") }: DialogProps) => (
  <>
    <h2 aria-live="polite">{title}</h2>
    {children}
    <Chips>
      {buttons}
      <Button onTap={closeDialog}>{closeLabel}</Button>
    </Chips>
  </>
);

/**
 * Ask the user to choose one of these labels, and return its key, or null if the dialog is closed. The first is the
 * suggested one, unless they are all `alike`.
 */
export function choose<Key extends string>(
  title: string,
  sentences: string[],
  labels: Record<Key, string>,
  { alike = false } = {},
) {
  return new Promise<Key | null>((resolve) => {
    const buttons = (Object.keys(labels) as Key[]).map((key, index) => {
      const answer = () => {
        resolve(key);
        closeDialog();
      };
      return (
        <Button key={key} class={index === 0 && !alike ? "primary" : undefined} onTap={answer}>
          {labels[key]}
        </Button>
      );
    });
    const content = (
      <Dialog title={title} buttons={buttons} closeLabel={_("Cancel")}>
        <Paragraphs texts={sentences} />
      </Dialog>
    );
    openDialog(content, () => resolve(null));
  });
}

export const confirm = async (question: string) => (await choose(question, [], { yes: _("Yes") })) === "yes";
