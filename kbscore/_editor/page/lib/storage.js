// The browser's storage. It is written at once, so nothing depends on being told that the page is closing.
//
// Later releases must read what is stored here:
//   kbscore:game:NAME             on the site, a game file's text
//   kbscore:kept:SHELF:NAME       work that is not in its file yet: {draft, revision, unanswered}
//   kbscore:displaced:SHELF:NAME  the draft that loading the file replaced
//   kbscore:table:SHELF           the players and options that a new game starts with
//   kbscore:seats:SHELF           who had each colour this evening: {date, names}
//   kbscore:boxes                 the expansions that were asked for
//   kbscore:language              the language that was switched to

const PREFIX = "kbscore:";

/** Storage can be full or switched off. */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const readStored = (key) => attempt(() => localStorage.getItem(PREFIX + key), null);
export const readStoredJson = (key) => attempt(() => JSON.parse(readStored(key)), null);
export const removeStored = (key) => attempt(() => localStorage.removeItem(PREFIX + key), null);

/** Whether it was stored. */
export const store = (key, text) => attempt(() => localStorage.setItem(PREFIX + key, text) ?? true, false);

/** What follows this start, in each key that has it. */
export const storedKeysUnder = (start) =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length + start.length));
