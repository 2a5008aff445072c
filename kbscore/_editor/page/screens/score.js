// The Score screen.

import { chart } from "../components/analysis.js";
import { leftOutNotice, stoppedSwitch } from "../components/counting.js";
import { earnedGold } from "../components/earned.js";
import { errorNotices, errorTexts, otherNotices } from "../components/notices.js";
import { sharingButtons } from "../components/sharing.js";
import { announcement, figureLights, scoreSheet } from "../components/sheet.js";
import { whoPlayedButton } from "../components/who-played.js";
import { hint } from "../components/widgets.js";
import { _, state } from "../game/state.js";
import { doubtCard, doubtedHexes } from "../photo/doubts.js";
import { photoControls } from "../photo/underlay.js";
import { cardPicker, scoutsPicker } from "../setup/cards.js";
import { expansionPicker } from "../setup/expansions.js";
import { nextGameButton } from "./games.js";

/** @returns {ScreenContent} */
export function scoreScreen() {
  const { draft, photo, view } = state.game;
  const needsCards = (draft.cards?.length ?? 0) < state.pageData.cardsInPlay;
  const showsDoubt = view.doubts && !needsCards;
  const asksForNames = photo && view.lacksNames;
  return {
    board: { ...figureLights(), doubted: doubtedHexes(), marked: showsDoubt ? [view.doubts?.first ?? ""] : [] },
    scrollKey: [errorTexts(), needsCards, view.doubts?.first],
    panel: [
      leftOutNotice(),
      errorNotices(),
      needsCards && cardPicker(_("Tap the three cards of this game")),
      !draft.scouts && scoutsPicker(),
      view.tasksWanted && cardPicker(_("Tap the tasks of this game"), "tasks"),
      doubtCard(),
      announcement(),
      asksForNames && whoPlayedButton(),
      scoreSheet(),
      view.sheet && hint(_("Tap a figure to see the hexes that earned it.")),
      !asksForNames && whoPlayedButton(),
      otherNotices(),
      chart(),
      earnedGold(),
      needsCards && expansionPicker(),
      photoControls(),
      stoppedSwitch(),
      view.final && nextGameButton(),
      sharingButtons(),
    ],
  };
}
