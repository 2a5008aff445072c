import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export const toast = signal<{ text: string } | null>(null);

export function showToast(text: string | null | undefined) {
  if (text) toast.value = { text };
}

/** A message that goes away by itself, or with its screen. */
export function Toast() {
  const message = toast.value;
  useEffect(() => {
    if (!message) return;
    const hide = () => {
      toast.value = null;
    };
    const timer = setTimeout(hide, 2500 + 45 * message.text.length);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div id="toast" role="status">
      {message?.text}
    </div>
  );
}
