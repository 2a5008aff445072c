// Putting what was read from a photo into the open game, or into a new one.

import { askWhoPlayed, knownPeople } from "../components/who-played.js";
import { askToChoose } from "../components/widgets.js";
import { change } from "../game/history.js";
import { newGame } from "../game/new-game.js";
import { _, state } from "../game/state.js";
import { toast } from "../lib/dom.js";
import { closeDialog, go } from "../lib/route.js";
import { setUnderlay } from "./underlay.js";

/**
 * Call `apply` with what the photo makes of this game or of a new one. Nothing is replaced without a question.
 * `reading` is the answer of calls/photo_table.py.
 */
export async function chooseGameFor(reading, apply) {
  async function use({ asNewGame }) {
    const people = await knownPeople();
    await closeDialog();
    if (asNewGame) await newGame();
    const keepsNames = !asNewGame && reading.keepsNames;
    await apply(asNewGame ? reading.new : reading.draft, keepsNames ? [] : people);
  }

  if (!reading.warning) return use({ asNewGame: false });
  askToChoose(
    _("Is this a new game?"),
    [reading.warning, _("If you replace it, its pieces and the figures that you typed are removed.")],
    [
      [_("Start a new game"), () => use({ asNewGame: true })],
      [_("Replace this game"), () => use({ asNewGame: false })],
    ],
  );
}

export const useReading = (reading, pixels) =>
  chooseGameFor(reading, async (table, people) => {
    await setUnderlay(pixels, reading.corners);
    change((draft) => Object.assign(draft, table));
    await go({ game: state.game.name, tab: "score" });
    if (people.length) askWhoPlayed(people, { merge: true });
    toast(reading.remark);
  });
