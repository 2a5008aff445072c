import { useLayoutEffect } from "preact/hooks";

export const isTyping = () =>
  Boolean(document.activeElement?.matches("input:not([type=file], [type=range]), textarea, select"));

/** Listen for keys that are not typed into a field or a dialog. `key` is in lower case. */
export function useKeys(listener: (key: string, event: KeyboardEvent) => void) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!isTyping() && !document.querySelector("dialog[open]")) listener(event.key.toLowerCase(), event);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
