// Putting what was read from a photo into the open game, or into a new one.

import { askWhoPlayed, knownPeople } from "../components/who-played.js";
import { askToChoose } from "../components/widgets.js";
import { change } from "../game/history.js";
import { _, state } from "../game/state.js";
import { toast } from "../lib/dom.js";
import { closeDialog, go } from "../lib/route.js";
import { newGame } from "../screens/games.js";
import { setUnderlay } from "./underlay.js";

/** `reading` is the answer of calls/photo_table.py. Nothing in the game is replaced without a question. */
export async function useReading(reading, pixels) {
  async function apply({ asNewGame }) {
    const people = await knownPeople();
    await closeDialog();
    if (asNewGame) await newGame();
    await setUnderlay(pixels, reading.corners);
    change((draft) => Object.assign(draft, asNewGame ? reading.new : reading.draft));
    await go({ game: state.game.name, tab: "score" });
    if (people.length) askWhoPlayed(people, { merge: true });
    toast(reading.remark);
  }

  if (!reading.warning) return apply({ asNewGame: false });
  askToChoose(
    _("Is this a new game?"),
    [reading.warning, _("If you replace it, its pieces and the gold that you typed are removed.")],
    [
      [_("Start a new game"), () => apply({ asNewGame: true })],
      [_("Replace this game"), () => apply({ asNewGame: false })],
    ],
  );
}
