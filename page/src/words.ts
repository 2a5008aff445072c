// Translating the page's sentences.

import { signal } from "@preact/signals";
import { getOwn } from "./lib/objects";

/** The translations, by their English sentence. */
export const words = signal<Record<string, string>>({});

/** The sentence in the page's language, with its placeholders filled in. */
export function _(text: string, facts: Record<string, string | number> = {}) {
  return (getOwn(words.value, text) ?? text).replace(/\{(\w+)\}/g, (_match, name) => String(facts[name]));
}
