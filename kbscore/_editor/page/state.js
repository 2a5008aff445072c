// What the page knows, and its one way of asking the server.

export const state = {
  kit: null, // Words, artwork and lists. They depend only on the language.
  draft: null, // The game being edited.
  view: null, // What the engine makes of the draft.
  step: null, // How many turns of a log are shown, or null for all.
  tab: "setup",
  trouble: null, // Why the draft cannot be saved: {kind, messages}.
  unsaved: false,
};

let renderer = () => {};
export const onRender = (render) => (renderer = render);
export const render = () => renderer();

/** The sentence in the page's language, with its placeholders filled in. */
export function _(text, facts = {}) {
  const sentence = Object.hasOwn(state.kit.words, text) ? state.kit.words[text] : text;
  return sentence.replace(/\{(\w+)\}/g, (_match, name) => facts[name]);
}

export class Refused extends Error {
  /** `status` is 0 when the server did not answer. */
  constructor(status, messages = []) {
    super(`status ${status}`);
    Object.assign(this, { status, messages });
  }
}

export async function ask(call, body = {}, language = state.kit?.language ?? "") {
  let response, answer;
  try {
    response = await fetch(`api/${call}?lang=${encodeURIComponent(language)}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(8000),
    });
    answer = await response.json();
  } catch {
    throw new Refused(0);
  }
  if (!response.ok) throw new Refused(response.status, answer.messages);
  return answer;
}

/** Ask about the game as it is shown. */
export const askAboutGame = (call, body = {}) => ask(call, { draft: state.draft, step: state.step, ...body });

export const isLog = () => state.draft.turns.length > 0;
export const hasBoard = (draft = state.draft) => !draft.board.sections?.includes(null);
