// Starting, opening and deleting games.

import { batch } from "@preact/signals";
import type { Draft, Loaded } from "../engine/calls";
import { deleteStoredGame } from "../engine/device";
import { asCallError, Status } from "../engine/errors";
import { ask, enqueue } from "../engine/queue";
import { eveningDate } from "../lib/dates";
import { isSame } from "../lib/objects";
import { readStoredJson } from "../lib/storage";
import { go, type Route } from "../navigation";
import { data, storageKey, store } from "../store";
import { discardWork, resumeTable, resumeWork } from "./kept-work";
import { OpenGame } from "./open-game";
import { isLeftOut, keepSections, rememberNames, rememberSeating } from "./preferences";
import { updateView } from "./sync";

const NO_FILE: Loaded = { draft: null, revision: "", note: null };

const newId = () => Math.random().toString(36).slice(2, 10);

export const newGameRoute = (): Route => ({ new: newId() });

export function newDraft(): Draft {
  const { blank } = data();
  const board = { ...blank.board, custom: store.ownSections.value };
  return { ...blank, board, date: eveningDate(), ...store.seating.value };
}

/** The game in this file, with any work on it that was not saved. */
function gameFrom(id: string, name: string, file: Loaded) {
  const kept = resumeWork(name);
  const stored = file.draft ?? newDraft();
  const displaced = readStoredJson<Draft>(storageKey("displaced", name));
  const earlier = [displaced, kept && file.draft].filter((draft) => draft !== null);
  const game = new OpenGame(id, kept?.draft ?? stored, earlier);
  // Unsaved work that matches the file is not in conflict with it.
  const matchesTheFile = file.draft && isSame(kept?.draft, file.draft);
  game.name.value = name;
  game.saved.value = stored;
  game.revision.value = kept && !matchesTheFile ? kept.revision : file.revision;
  game.unanswered.value = kept?.unanswered ?? null;
  game.isNew.value = !file.draft && !kept?.revision;
  game.note.value = file.note;
  game.tableNow.value = resumeTable(name);
  game.inheritedPlayers = file.draft ? null : stored.colours;
  return game;
}

/** This needs no engine. */
export const createGame = (id = newId()) => gameFrom(id, "", NO_FILE);

/** Throws `CallError`. */
export const loadGame = (name: string) =>
  enqueue(async () => {
    const file = await ask("load", { name }).catch((error) => {
      const isUnreadable = asCallError(error).status === Status.BAD_INPUT;
      if (isUnreadable && resumeWork(name)) return NO_FILE; // The unsaved work still opens.
      throw error;
    });
    const game = gameFrom(newId(), name, file);
    await updateView(game);
    return game;
  });

/** Open a new game, with the players and the own sections of the previous one. */
export async function startNewGame(previous?: Draft | null) {
  if (previous) {
    rememberSeating(previous);
    rememberNames(previous.players);
    const { custom = {}, sections } = previous.board;
    const inUse = Object.entries(custom).filter(([name]) => sections?.includes(name));
    if (inUse.length) await keepSections(Object.fromEntries(inUse));
  }
  // Until the engine has named a game that was begun, there can be no other new one.
  const begun = store.heldGames.value.find((game) => !game.name.value && game.isUnsaved.value);
  const game = begun ?? createGame();
  if (!begun) store.heldGames.value = [...store.heldGames.value, game];
  await go({ new: game.id });
  return game;
}

/** A friend's game does not pass its players on. */
export const startNextGame = (game: OpenGame) => startNewGame(isLeftOut(game.name.value) ? null : game.draft.value);

/** Discard a game's unsaved work and, with `deleteFile`, the game itself. */
export const discardGame = (name: string, { deleteFile }: { deleteFile: boolean }) =>
  enqueue(() =>
    batch(() => {
      store.heldGames.value = store.heldGames.value.filter((game) => game.name.value !== name);
      if (store.game.value?.name.value === name) store.game.value = null;
      discardWork(name);
      if (deleteFile) deleteStoredGame(name);
      store.savings.value++;
    }),
  );
