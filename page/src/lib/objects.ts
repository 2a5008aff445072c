// Objects whose keys are typed by users. A player may be called "constructor" or "__proto__".

export const getOwn = <T>(entries: Record<string, T>, key: string) =>
  Object.hasOwn(entries, key) ? entries[key] : undefined;

/** A copy of the object with this key set to the value or, if the value is null, removed. */
export function withEntry<T>(entries: Record<string, T>, key: string, value: T | null): Record<string, T> {
  const others = Object.entries(entries).filter(([other]) => other !== key);
  return Object.fromEntries(value === null ? others : [...others, [key, value]]);
}

/** A copy of the list that has the item, or that does not. */
export const withItem = <T>(items: T[], item: T, isWanted: boolean) => [
  ...items.filter((other) => other !== item),
  ...(isWanted ? [item] : []),
];

export const toggled = <T>(items: T[], item: T) => withItem(items, item, !items.includes(item));

/** Whether two values are equal as JSON, whatever the order of their keys. */
export function isSame(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const [these, those] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
  return [...these.keys(), ...those.keys()].every((key) => isSame(these.get(key), those.get(key)));
}
