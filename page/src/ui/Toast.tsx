import { useEffect } from "preact/hooks";
import { store } from "../store";

/** A message that goes away by itself, or with its screen. */
export function Toast() {
  const toast = store.toast.value;
  useEffect(() => {
    if (!toast) return;
    const hide = () => {
      store.toast.value = null;
    };
    const timer = setTimeout(hide, 2500 + 45 * toast.text.length);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div id="toast" role="status">
      {toast?.text}
    </div>
  );
}
