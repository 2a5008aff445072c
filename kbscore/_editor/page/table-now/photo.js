// The buttons that take a photo of the table as it is now.

import { knownPeople } from "../components/who-played.js";
import { change } from "../game/history.js";
import { _, hasBoard } from "../game/state.js";
import { closeDialog } from "../lib/route.js";
import { openPhoto } from "../photo/photo.js";
import { photoPicker } from "../photo/picker.js";
import { openTable } from "./current.js";

/** The first photo of a game names the players after their colours, until the user says who they are. */
async function receivePhoto({ table, setUp, verdict }) {
  const people = setUp ? await knownPeople() : [];
  if (setUp) change((draft) => Object.assign(draft, setUp));
  openTable(table ? { table, fromPhoto: true, people } : { answer: { verdict } });
  await closeDialog();
}

const takePhoto = (file) =>
  openPhoto(file, { request: { tableNow: hasBoard() ? "later" : "first" }, receive: receivePhoto });

export const tableNowPicker = (style = "") => photoPicker(_("Photo of the table now"), takePhoto, { style });

export const anotherPhotoPicker = () => photoPicker(_("Another photo"), takePhoto);

export const tableNowTool = () => photoPicker(_("Take a photo"), takePhoto, { iconsOnly: true });
