// The calls over HTTP, to the `kbscore edit` that served the page.

const PATIENCE_MS = 8000;
const SLOW_CALLS = ["scan", "games"];

export async function send(call, message) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS * (SLOW_CALLS.includes(call) ? 10 : 1));
  try {
    const response = await fetch(`api/${call}`, { method: "POST", body: message, signal: patience.signal });
    const isJson = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, answer: isJson ? await response.json() : null };
  } catch {
    return { status: 0, answer: null };
  } finally {
    clearTimeout(timer);
  }
}
