// Objects whose keys are typed by users. A player may be called "constructor" or "__proto__".

export const getOwn = (entries, key) => (Object.hasOwn(entries, key) ? entries[key] : undefined);

/** A copy of the object with this key set to the value or, if the value is null, removed. */
export function withEntry(entries, key, value) {
  const others = Object.entries(entries).filter(([other]) => other !== key);
  return Object.fromEntries(value === null ? others : [...others, [key, value]]);
}
