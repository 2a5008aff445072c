// Keeping each game's view, its file and its copy on the device in step with its draft.

import { batch, effect, untracked } from "@preact/signals";
import type { Draft } from "../engine/calls";
import { asCallError, CallError, errorMessage, onDevice, Status } from "../engine/errors";
import { ask, enqueue } from "../engine/queue";
import { eveningDate } from "../lib/dates";
import { currentRoute, leadsTo, replaceAddress, routeTo } from "../navigation";
import { data, store } from "../store";
import { showToast } from "../ui/Toast";
import { _ } from "../words";
import { dropWork, isKeptByAnotherTab, keepWork, unsavedNames } from "./kept-work";
import type { OpenGame, SaveError } from "./open-game";
import { isLeftOut, rememberSeating, setLeftOut } from "./preferences";

const POLL_MS = 2000;

/** The round that is waiting in the queue, if any. */
let nextRound: { lookForChanges: boolean } | null = null;

export function startSyncing() {
  effect(() => store.heldGames.value.forEach(keepWork));
  effect(() => {
    store.heldGames.value.forEach(viewRequestFor);
    untracked(sync);
  });
  const poll = () => !document.hidden && store.engineProgress.value === "ready" && sync({ lookForChanges: true });
  setInterval(poll, POLL_MS);
  addEventListener("online", () => sync());
  document.addEventListener("visibilitychange", poll);
  addEventListener("beforeunload", (event) => {
    if (store.heldGames.value.some((game) => game.isOnlyInThisPage.value)) event.preventDefault();
  });
}

export function sync({ lookForChanges = false } = {}) {
  if (nextRound) {
    nextRound.lookForChanges ||= lookForChanges;
    return;
  }
  const round = { lookForChanges };
  nextRound = round;
  enqueue(async () => {
    nextRound = null;
    for (const game of store.heldGames.value) await syncGame(game, round.lookForChanges);
    const held = store.heldGames.value;
    const stillNeeded = held.filter(
      (game) => game === store.game.value || game.isUnsaved.value || game.isOnlyInThisPage.value,
    );
    if (stillNeeded.length < held.length) store.heldGames.value = stillNeeded;
  });
}

async function syncGame(game: OpenGame, lookForChanges: boolean) {
  try {
    if (game.isUntouched.value) keepDateCurrent(game);
    await updateView(game);
    if (game.isNew.value && game.isUnsaved.value) await saveNewGame(game);
    else if (game.name.value) await saveGame(game, lookForChanges || game.saveError.value !== null);
    game.saveError.value = null;
  } catch (error) {
    noteSaveError(game, asCallError(error));
  }
}

/** An empty game that is left open overnight is the next day's. */
function keepDateCurrent(game: OpenGame) {
  if (game.draft.value.date === eveningDate()) return;
  const draft = { ...game.draft.value, date: eveningDate() };
  batch(() => {
    game.history.reset({ draft });
    game.saved.value = draft;
  });
}

function viewRequestFor(game: OpenGame) {
  const isOnScore = store.screen.value === "score";
  return {
    draft: game.draft.value,
    cursor: game.cursor.value,
    with_chart: isOnScore && game.isLog.value,
    with_gains: !isOnScore && store.showsGains.value,
    language: data().language,
  };
}

/** Fetch the view of the draft, unless it is up to date. Call this from a job. */
export async function updateView(game: OpenGame) {
  const fields = viewRequestFor(game);
  const key = JSON.stringify(fields);
  try {
    const view = key === game.viewRequest ? game.view.value : await ask("view", fields);
    game.viewRequest = key;
    batch(() => {
      game.view.value = view;
      game.viewed.value = fields.draft;
    });
  } catch (error) {
    const readable = game.viewed.value;
    if (asCallError(error).status !== Status.BAD_INPUT || !readable || readable === fields.draft) throw error;
    // The engine cannot read this draft. Go back to the last one that it could read.
    showToast(errorMessage(error));
    game.history.push({ draft: readable }, { merge: true });
  }
}

/** If another tab or device has started a game under the same name, this one takes the next name. */
async function saveNewGame(game: OpenGame) {
  if (!game.name.value || isKeptByAnotherTab(game.name.value)) await moveToNewName(game);
  try {
    await saveGame(game, false);
  } catch (error) {
    if (asCallError(error).status !== Status.CONFLICT) throw error;
    await moveToNewName(game);
    await saveGame(game, false);
  }
}

async function saveGame(game: OpenGame, lookForChanges: boolean) {
  // A save whose answer was lost is sent again before any other. Otherwise the page would conflict with itself.
  if (game.unanswered.value) await send(game, game.unanswered.value);
  if (lookForChanges && (await ask("revision", { name: game.name.value })) !== game.revision.value) {
    await followTheFile(game);
  }
  const isReady = game.canBeSaved.value && game.viewed.value === game.draft.value;
  if (game.isUnsaved.value && isReady) await send(game, game.draft.value);
}

/** The file was changed elsewhere. That is a conflict if this page has changes too, or if the game would be lost. */
async function followTheFile(game: OpenGame) {
  const file = await ask("load", { name: game.name.value }).catch((error) => {
    if (asCallError(error).status !== Status.BAD_INPUT) throw error;
  });
  const draft = file?.draft;
  if (!draft || game.isUnsaved.value) throw new CallError(Status.CONFLICT);
  batch(() => {
    game.history.reset({ draft });
    game.cursor.value = {};
    markAsSaved(game, draft, file.revision);
  });
  if (game === store.game.value) showToast(_("This game was changed elsewhere, and the page now shows that version."));
}

async function send(game: OpenGame, draft: Draft) {
  game.unanswered.value = draft;
  try {
    markAsSaved(game, draft, await ask("save", { name: game.name.value, draft, revision: game.revision.value }));
    if (!isLeftOut(game.name.value)) rememberSeating(draft);
  } catch (error) {
    if (asCallError(error).status !== Status.NO_ANSWER) game.unanswered.value = null;
    throw error;
  }
}

export function markAsSaved(game: OpenGame, draft: Draft, revision: string) {
  batch(() => {
    game.saved.value = draft;
    game.revision.value = revision;
    game.isNew.value = false;
    game.unanswered.value = null;
    store.savings.value++;
  });
}

/** Make the game a new one, and leave whatever is stored under its old name alone. Call this from a job. */
export async function moveToNewName(game: OpenGame) {
  const oldName = game.name.value;
  const name = await ask("new_name", { wanted: eveningDate(), taken: [...unsavedNames(), oldName] });
  const route = currentRoute();
  const isInTheAddress = leadsTo(route, game);
  setLeftOut(name, false); // A deleted game may have had this name.
  dropWork(oldName);
  batch(() => {
    if (!game.isNew.value) game.saved.value = null; // Nothing is stored under the new name.
    game.name.value = name;
    game.isNew.value = true;
    game.revision.value = "";
    game.unanswered.value = null;
    game.saveError.value = null;
  });
  if (isInTheAddress) replaceAddress(routeTo(game, route.tab));
}

function noteSaveError(game: OpenGame, { status, messages }: CallError) {
  const kind = kindOfError(status);
  // A conflict that is already known keeps its messages, which may say why the file cannot be loaded.
  if (kind !== "conflict" || game.saveError.value?.kind !== "conflict") game.saveError.value = { kind, messages };
}

function kindOfError(status: number): SaveError["kind"] {
  if (status === Status.CONFLICT) return "conflict";
  if (status === Status.NO_ANSWER) return "offline";
  return !onDevice && status === Status.FORBIDDEN ? "restarted" : "unwritable";
}
