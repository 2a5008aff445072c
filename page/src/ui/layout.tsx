// Groups of controls, and the text between them.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./pictures";

type Children = { children?: ComponentChildren };

export const Hint = ({ children }: Children) => <p class="hint">{children}</p>;

export const Paragraphs = ({ texts }: { texts: string[] }) => texts.map((text) => text && <p>{text}</p>);

export const Chips = ({ children }: Children) => <div class="chips">{children}</div>;

/** A `folded` group shows only its title until that is tapped. */
export function Group({ title, folded, children }: Children & { title: string; folded?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <fieldset class="group" aria-label={title}>
      {folded ? (
        <Button class="fold" aria-expanded={isOpen} onTap={() => setOpen(!isOpen)}>
          <Icon name="forward" />
          {title}
        </Button>
      ) : (
        <h2>{title}</h2>
      )}
      {(!folded || isOpen) && <Chips>{children}</Chips>}
    </fieldset>
  );
}
