// The page's button, and the kinds of it.

import type { ComponentChildren, ComponentProps, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { isSecondTap, noteTap, useTooSoon } from "../lib/taps";
import { Drawing, Icon, type IconName } from "./pictures";
import { toast } from "./Toast";

type ButtonProps = Omit<ComponentProps<"button">, "onClick" | "role"> & {
  onTap: () => unknown;
  /** For a button that stays in place and that people tap quickly on purpose, such as Undo. */
  repeats?: boolean;
};

/** It ignores a second tap, a tap while its last one is being dealt with, and a tap just after it has appeared. */
export function Button({ onTap, repeats, ...attributes }: ButtonProps) {
  const isTooSoon = useTooSoon();
  const isWorking = useRef(false);

  async function onClick(event: MouseEvent) {
    const isFromKeyboard = event.detail === 0;
    if (repeats) return (isFromKeyboard || !isSecondTap(event)) && onTap();
    if (isWorking.current || (!isFromKeyboard && isTooSoon(event))) return;
    noteTap(event);
    toast.value = null; // Any message was about what came before.
    isWorking.current = true;
    try {
      await onTap();
    } finally {
      isWorking.current = false;
    }
  }

  return <button type="button" onClick={onClick} {...attributes} />;
}

export const IconButton = ({ icon, label, ...rest }: ButtonProps & { icon: IconName; label: string }) => (
  <Button class="icon" aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </Button>
);

type ChipProps = ButtonProps & { label: string; picture?: string | null; pressed?: boolean };

/** Without `pressed`, it is a plain button and not a switch. */
export const Chip = ({ label, picture, pressed, ...rest }: ChipProps) => (
  <Button class="chip" aria-pressed={pressed} {...rest}>
    {picture && <Drawing id={picture} />}
    <span>{label}</span>
  </Button>
);

interface FileButtonProps {
  label: string;
  onFile: (file: File) => unknown;
  class?: string;
  accept?: string;
  capture?: "environment";
  /** This is shown in place of the label. */
  children?: ComponentChildren;
}

/** A button that opens the file picker. */
export function FileButton({ label, onFile, class: style = "", children = label, ...attributes }: FileButtonProps) {
  const isTooSoon = useTooSoon();
  const onClick = (event: MouseEvent) => event.detail > 0 && isTooSoon(event) && event.preventDefault();

  function onChange({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    const file = input.files?.[0];
    input.value = "";
    if (file) onFile(file);
  }

  return (
    <label class={`button ${style}`} title={label}>
      {children}
      <input type="file" class="unseen" aria-label={label} onClick={onClick} onChange={onChange} {...attributes} />
    </label>
  );
}
