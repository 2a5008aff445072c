// Adding a game from a file or a link. It counts in the standings only once the user says so.

import { askToChoose } from "../components/widgets.js";
import { ask } from "../hosts/engine.js";
import { toast } from "../lib/dom.js";
import { closeDialog, currentRoute, go } from "../lib/route.js";
import { leftOutNames, setLeftOut } from "./counting.js";
import { _, state, withoutExtension } from "./state.js";
import { sync } from "./sync.js";
import { unsavedNames } from "./unsaved.js";

/** Returns the answer of the call `import`. With `copy`, the game is stored even if a similar one is there. */
async function storeGame({ request, bytes }, { copy }) {
  await sync();
  const answer = await ask("import", { ...request, copy, leftOut: leftOutNames(), taken: unsavedNames() }, bytes);
  if (answer.added) setLeftOut(answer.name, true);
  return answer;
}

async function show({ name, note }, route = {}, options = {}) {
  await go({ game: name, ...route }, options);
  toast(note);
}

/** With `replace`, the game that is chosen takes the place of the current address. */
function askWhichVersion(source, mine, { replace = false } = {}) {
  const openMine = async () => {
    await closeDialog();
    await go({ game: mine }, { replace });
  };
  const openCopy = (counted) => async () => {
    const answer = await storeGame(source, { copy: true });
    if (counted !== "mine") setLeftOut(answer.name, false);
    if (counted === "copy") setLeftOut(mine, true);
    await closeDialog();
    await show(answer, {}, { replace });
  };
  askToChoose(
    _("You may have this game already"),
    [
      _("It looks like another version of {name}. Nothing is deleted, whichever you choose.", {
        name: withoutExtension(mine),
      }),
    ],
    [
      [_("Open my version"), openMine],
      [_("Open this version without counting it"), openCopy("mine")],
      [_("Count this version instead"), openCopy("copy")],
      [_("It is another game: count both"), openCopy("both")],
    ],
  );
}

export async function openFile(file) {
  if (file.size > state.pageData.limits.file) return toast(_("The file is over 1 MB."));
  const source = { request: { wanted: file.name }, bytes: new Uint8Array(await file.arrayBuffer()) };
  const answer = await storeGame(source, { copy: false });
  if (answer.similar) askWhichVersion(source, answer.similar);
  else await show(answer);
}

/** Returns whether the link is still the address. It stays there until the user has answered any question about it. */
export async function receiveLink(link) {
  const source = { request: { link, wanted: _("shared") }, bytes: undefined };
  const answer = await storeGame(source, { copy: false });
  if (currentRoute().link !== link) {
    if (state.tab === "games") await go({}, { replace: true }); // The user has gone back to the list meanwhile.
    return false;
  }
  if (answer.similar) askWhichVersion(source, answer.similar, { replace: true });
  else await show(answer, { tab: "score" }, { replace: true });
  return Boolean(answer.similar);
}
