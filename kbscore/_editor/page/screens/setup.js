// The Set up screen: a photo or the sections, then the cards, the players and the table's options.

import { dateAndCounting, leftOutNotice } from "../components/counting.js";
import { errorNotices } from "../components/notices.js";
import { sharingButtons } from "../components/sharing.js";
import { button, chip, group, hint } from "../components/widgets.js";
import { change } from "../game/history.js";
import { _, hasBoard, isLog, state } from "../game/state.js";
import { go } from "../lib/route.js";
import { photoButton } from "../photo/photo.js";
import { cardPicker, scoutsPicker } from "../setup/cards.js";
import { expansionPicker, nomadPicker } from "../setup/expansions.js";
import { playerList } from "../setup/players.js";
import { sectionPicker, sectionSlots } from "../setup/sections.js";
import { cameWithTotals, totalsFields } from "../setup/totals.js";
import { nextGameButton } from "./games.js";

function options() {
  const { names } = state.pageData;
  const setting = (option, value) =>
    chip(names[value], state.game.draft.rules[option] === value, () =>
      change(({ rules }) => Object.assign(rules, { [option]: value })),
    );
  return Object.entries(state.pageData.options).map(([option, values]) =>
    group(
      names[option],
      values.map((value) => setting(option, value)),
    ),
  );
}

/** A game with only totals has no Score screen, so what that offers is here. */
function totals() {
  const isFinished = state.game.view.totalsOnly;
  return [totalsFields(), isFinished && [leftOutNotice(), dateAndCounting(), nextGameButton(), sharingButtons()]];
}

/** @returns {ScreenContent} */
export function setupScreen() {
  const { name, draft, view } = state.game;
  const canChangeBoard = draft.board.sections && !isLog();
  const paint = () => go({ game: name, tab: "paint" });
  return {
    stage: canChangeBoard && [photoButton({ large: true }), sectionSlots()],
    board: {},
    panel: [
      hasBoard() && errorNotices(),
      cameWithTotals() && totals(),
      canChangeBoard && sectionPicker(),
      isLog() && hint(_("Turns have been recorded, so the board and the order of play are fixed.")),
      !draft.board.sections && hint(_("This is a home-made map. To change it, edit the file.")),
      cardPicker(_("Cards")),
      scoutsPicker(),
      cardPicker(_("Tasks"), "tasks"),
      nomadPicker(),
      expansionPicker(),
      playerList(),
      hint([_("Tap a house to change its colour."), ...view.remarks].join(" ")),
      !isLog() && button(_("Paint the table"), paint, { class: "primary", disabled: !hasBoard() }),
      !cameWithTotals() && totals(),
      !view.totalsOnly && dateAndCounting(),
      options(),
    ],
  };
}
