// The page's state, and the questions that many modules ask about it.

import { getOwn } from "../lib/objects.js";

/** `pageData` is loaded before anything is drawn, and `game` before any of a game's tabs is drawn. */
export const state = /** @type {{pageData: PageData, game: Game, tab: string, gains: boolean}} */ ({
  tab: "games",
  gains: false,
});

let renderer = () => {};
export const render = () => renderer();

export function onRender(draw) {
  renderer = draw;
}

/** The sentence in the page's language, with its placeholders filled in. */
export function _(text, facts = {}) {
  return (getOwn(state.pageData.words, text) ?? text).replace(/\{(\w+)\}/g, (_match, name) => facts[name]);
}

export const isLog = () => state.game.draft.turns.length > 0;

/** @param {Draft} draft */
export const hasBoard = (draft = state.game.draft) => !draft.board.sections?.includes(null);

/**
 * Whether any total has been typed instead of a board.
 * @param {Draft} draft
 */
export const hasTypedTotals = ({ board, result }) =>
  Boolean(board.sections?.every((section) => !section)) && Object.keys(result).length > 0;

export const canBeSaved = ({ draft, view } = state.game) => hasBoard(draft) || view.totalsOnly;

/** The slow parts of a view that the current screen needs. */
export function extras() {
  if (state.tab === "score") return isLog() ? ["chart"] : [];
  return state.gains ? ["gains"] : [];
}

/** A player's name without the colour that a file may have put after it. */
export const nameOf = (key) => state.game.view.players.find((player) => player.key === key)?.name ?? key;
export const shortNameOf = (key) => state.game.view.players.find((player) => player.key === key)?.short ?? key;

/** The id of the drawing of a player's house, which shows their number. */
export const houseOf = (number) => `${state.game.draft.colours[state.game.draft.players[number]]}-${number}`;

export const storageKey = (kind, name = "") => `${kind}:${state.pageData.storage.id}:${name}`;

const EVENING_ENDS_MS = 6 * 3600 * 1000;

/** Today's date. A game that is started before 6 a.m. gets the previous day's date. */
export function eveningDate() {
  const now = new Date(Date.now() - EVENING_ENDS_MS);
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const withoutExtension = (name) => name.replace(/\.\w+$/, "");

/** A catalogue's code as browsers write it: pt-BR for pt_BR. */
export const languageTag = (language) => language.replace("_", "-");
