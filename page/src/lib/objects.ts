// Objects whose keys are typed by users. A player may be called "constructor" or "__proto__".

export const getOwn = <T>(entries: Record<string, T>, key: string) =>
  Object.hasOwn(entries, key) ? entries[key] : undefined;

/** A copy of the object with this key set to the value or, if the value is null, removed. */
export function withEntry<T>(entries: Record<string, T>, key: string, value: T | null): Record<string, T> {
  const others = Object.entries(entries).filter(([other]) => other !== key);
  return Object.fromEntries(value === null ? others : [...others, [key, value]]);
}

/** A copy of the list without the item if it has it, and otherwise with it. */
export const toggled = <T>(items: T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
