// Groups of controls, and the text between them.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Icon } from "./pictures";

type Children = { children?: ComponentChildren };

export const Hint = ({ children }: Children) => <p class="hint">{children}</p>;

export const Chips = ({ children }: Children) => <div class="chips">{children}</div>;

/** A `folded` group shows only its title until that is tapped. */
export function Group({ title, folded, children }: Children & { title: string; folded?: boolean }) {
  const isOpen = useSignal(false);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  return (
    <fieldset class="group" aria-label={title}>
      {folded ? (
        <Button class="fold" aria-expanded={isOpen.value} onTap={toggle}>
          <Icon name="forward" />
          {title}
        </Button>
      ) : (
        <h2>{title}</h2>
      )}
      {(!folded || isOpen.value) && <Chips>{children}</Chips>}
    </fieldset>
  );
}
