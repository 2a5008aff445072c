import { signal } from "@preact/signals";
import { onChangeInAnotherTab, readStoredJson, writeStored } from "./storage";

/** A signal that is kept in the browser's storage and follows other tabs. If storage fails, it lasts for this visit. */
export function storedValue<T>(key: string, fallback: T) {
  const read = () => readStoredJson<T>(key) ?? fallback;
  const current = signal(read());
  onChangeInAnotherTab(key, () => {
    current.value = read();
  });
  return {
    get value() {
      return current.value;
    },
    set value(next: T) {
      current.value = next;
      writeStored(key, JSON.stringify(next));
    },
  };
}
