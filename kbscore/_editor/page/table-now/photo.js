// The buttons that take a photo of the table as it is now.

import { change } from "../game/history.js";
import { newGame } from "../game/new-game.js";
import { _, hasBoard, state } from "../game/state.js";
import { showError } from "../hosts/engine.js";
import { closeDialog, go } from "../lib/route.js";
import { openPhoto } from "../photo/photo.js";
import { photoPicker } from "../photo/picker.js";
import { chooseGameFor } from "../photo/reading.js";
import { openTable } from "./current.js";

/** The first photo of a game names the players after their colours, until the user says who they are. */
const receiveFirstPhoto = (reading) =>
  chooseGameFor(reading, async ({ table, setUp }, people) => {
    change((draft) => Object.assign(draft, setUp));
    openTable({ table, fromPhoto: true, people });
    await go({ game: state.game.name, tab: "record" });
  }).catch(showError);

async function receiveLaterPhoto({ table, verdict, choices }, photo) {
  openTable(table ? { table, fromPhoto: true } : { answer: { verdict, choices }, photo });
  await closeDialog();
}

function takePhoto(file) {
  if (!hasBoard()) return openPhoto(file, { request: { tableNow: "first" }, receive: receiveFirstPhoto });
  return openPhoto(file, { request: { tableNow: "later" }, receive: (reading) => receiveLaterPhoto(reading, file) });
}

/** Use a photo of another board as the first photo of a new game. */
export async function startNewGameFrom(file) {
  try {
    await newGame();
    await go({ game: state.game.name, tab: "record" });
    await takePhoto(file);
  } catch (error) {
    showError(error);
  }
}

export const tableNowPicker = (style = "") => photoPicker(_("Photo of the table now"), takePhoto, { style });

export const anotherPhotoPicker = () => photoPicker(_("Another photo"), takePhoto);

export const tableNowTool = () => photoPicker(_("Take a photo"), takePhoto, { iconsOnly: true });
