const EVENING_ENDS_MS = 6 * 3600 * 1000;

/** Today's date. A game that is started before 6 a.m. gets the previous day's date. */
export function eveningDate() {
  const now = new Date(Date.now() - EVENING_ENDS_MS);
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const isPlainDate = (date: string) => /^\d{4}-\d\d-\d\d$/.test(date);

export function dateInWords(date: string) {
  const day = new Date(`${date}T12:00`);
  if (!isPlainDate(date) || Number.isNaN(day.getTime())) return date;
  return day.toLocaleDateString(document.documentElement.lang, { dateStyle: "full" });
}
