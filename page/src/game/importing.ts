// Adding a game from a file or a link. It counts in the standings only once the user says so.

import type { Imported } from "../engine/calls";
import { request } from "../engine/queue";
import { withoutExtension } from "../lib/files";
import { currentRoute, go } from "../navigation";
import { data, store } from "../store";
import { choose, showToast } from "../ui";
import { _ } from "../words";
import { unsavedNames } from "./kept-work";
import { setLeftOut } from "./preferences";

type Source = { wanted: string; link?: string; bytes?: Blob };

/** With `copy`, the game is stored even if a similar one is there. */
async function storeGame({ wanted, link, bytes }: Source, copy: boolean) {
  const fields = { wanted, link, copy, left_out: store.leftOut.value, taken: unsavedNames() };
  const imported = await request("import_game", fields, { bytes });
  if (imported.outcome === "added") setLeftOut(imported.name, true);
  store.savings.value++;
  return imported;
}

/** The game to open, or null if the user closes the question. */
async function whichVersion(source: Source, mine: Imported) {
  const question = _("It looks like another version of {name}. Nothing is deleted, whichever you choose.", {
    name: withoutExtension(mine.name),
  });
  const choice = await choose(_("You may have this game already"), [question], {
    mine: _("Open my version"),
    uncounted: _("Open this version without counting it"),
    instead: _("Count this version instead"),
    both: _("It is another game: count both"),
  });
  if (!choice || choice === "mine") return choice && mine;
  const copy = await storeGame(source, true);
  if (choice !== "uncounted") setLeftOut(copy.name, false);
  if (choice === "instead") setLeftOut(mine.name, true);
  return copy;
}

/** A link stays in the address until the user has answered any question about it. Its game then takes its place. */
async function receive(source: Source) {
  const imported = await storeGame(source, false);
  if (store.screen.value !== "games" || (source.link && currentRoute().link !== source.link)) return; // The user has moved on.
  const game = imported.outcome === "similar" ? await whichVersion(source, imported) : imported;
  if (!game) return;
  await go({ game: game.name, ...(source.link && { tab: "score" }) }, { replace: Boolean(source.link) });
  showToast(game.note);
}

export async function openFile(file: File) {
  if (file.size > data().limits.file_bytes) showToast(_("The file is over 1 MB."));
  else await receive({ wanted: file.name, bytes: file });
}

export const receiveLink = (link: string) => receive({ wanted: _("shared"), link });
