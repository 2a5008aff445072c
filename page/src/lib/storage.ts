// The browser's storage. Everything is written at once, because iOS does not tell a page that it is closing.
//
// Later releases must read what is stored here:
//   kbscore:game:NAME             on the site, a game file's text
//   kbscore:kept:STORE:NAME       work that is not in its file yet: {draft, revision, unanswered}
//   kbscore:pending:STORE:NAME    a table whose turns have not been added yet: {table, circumstances}
//   kbscore:displaced:STORE:NAME  the draft that loading the file replaced
//   kbscore:table:STORE:          the players and options that a new game starts with
//   kbscore:seats:STORE:          who has played this evening: {date, names}, with the names in a list or by colour
//   kbscore:left-out:STORE:       the names of the games that are kept out of the standings
//   kbscore:unconfirmed:STORE:    the names of the games in which it is still open who played each colour
//   kbscore:boxes                 the expansions that were asked for
//   kbscore:sections              the sections that were typed in, as in a file's `board.custom`
//   kbscore:language              the language that was switched to
//
// STORE is the id of the folder that `kbscore edit` serves, or "device" on the site. A new game's NAME is empty.

const PREFIX = "kbscore:";

/** Storage can be full or switched off. */
function attempt<T>(use: () => T, fallback: T) {
  try {
    return use();
  } catch {
    return fallback;
  }
}

export const readStored = (key: string) => attempt(() => localStorage.getItem(PREFIX + key), null);

export const readStoredJson = <T>(key: string) => attempt<T | null>(() => JSON.parse(readStored(key) ?? ""), null);

/** Store the text or, if it is null, remove the key. Returns whether that worked. */
export function writeStored(key: string, text: string | null) {
  return attempt(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  }, false);
}

/** The keys that begin with `start`, with that beginning removed. */
export const storedKeysUnder = (start: string) =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length + start.length));

export function onChangeInAnotherTab(key: string, listener: () => void) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}
