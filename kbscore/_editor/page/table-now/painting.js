// Painting the table as it is now. The engine puts each piece down, as it does for the other pieces under Paint.

import { button, chip, group, hint, playerChips } from "../components/widgets.js";
import { drawingOf } from "../game/pieces.js";
import { _, houseOf, render, state } from "../game/state.js";
import { ask, createQueue } from "../hosts/engine.js";
import { h, toast } from "../lib/dom.js";
import { asOneTap, isSecondTap } from "../lib/double-tap.js";
import { isOffered } from "../setup/expansions.js";
import { closeTable } from "./current.js";

const enqueue = createQueue();

/** @param {TableNow} current */
const versionOf = ({ table, painting }) => ({ table, painting });

/**
 * While a table is open, Undo takes back a tap of the brush and leaves the game alone.
 * @param {TableNow} current
 */
export function paintingHistory(current) {
  const move = (from, to) => {
    if (!current.painting || !from.length) return;
    to.push(versionOf(current));
    Object.assign(current, from.pop());
    render();
  };
  return {
    canUndo: () => Boolean(current.painting && current.past.length),
    canRedo: () => Boolean(current.painting && current.future.length),
    undo: () => move(current.past, current.future),
    redo: () => move(current.future, current.past),
  };
}

/**
 * Start from the table that was photographed or painted, or else from the game's last position.
 * @param {TableNow} current
 */
export function startPainting(current) {
  current.painting = {};
  current.brush.player = state.game.view.record.next?.player ?? 0;
  return paint(current, {});
}

/** @param {TableNow} current */
const paint = (current, tap) =>
  enqueue(async () => {
    const { table, scene, refusal } = await ask("paint-table", {
      draft: state.game.draft,
      table: current.table,
      ...tap,
    });
    toast(refusal);
    if (!table) return;
    if (tap.hex) current.past.push(versionOf(current));
    Object.assign(current, { table, painting: scene, future: [] });
    render();
  });

/** @param {TableNow} current */
const finishPainting = (current) =>
  enqueue(() => {
    Object.assign(current, {
      painting: undefined,
      answer: undefined,
      fromPhoto: false,
      userStatements: {},
      requestJson: "",
    });
    render();
  });

/**
 * @param {TableNow} current
 * @returns {ScreenContent}
 */
export function paintingScreen(current) {
  const { brush } = current;
  const choose = (changes) => {
    Object.assign(brush, changes);
    render();
  };
  const { names, placeables } = state.pageData;
  const others = placeables.filter(({ id, marker }) => !marker && isOffered(id));
  const pieceChip = (id, picture) => chip(names[id], id === brush.placeable, () => choose({ placeable: id }), picture);
  const erasing = brush.placeable === null;
  return {
    board: { ...current.painting, tap: (hex) => isSecondTap(hex) || paint(current, { hex, ...brush }) },
    scrollKey: "painting",
    panel: [
      h(
        "div",
        { class: "chips", role: "group", "aria-label": _("Colour") },
        playerChips(erasing ? null : brush.player, (player) =>
          choose({ player, placeable: brush.placeable ?? "house" }),
        ),
        chip(_("Erase"), erasing, () => choose({ placeable: null })),
      ),
      others.length > 0 &&
        group(
          _("Piece"),
          pieceChip("house", houseOf(brush.player)),
          others.map((other) => pieceChip(other.id, drawingOf(other, brush.player))),
        ),
      hint(_("Make the board match the table. Choose a colour, and tap a hex to add a piece or to take it away.")),
      h(
        "div",
        { class: "chips decision" },
        button(_("Find the turns"), () => asOneTap(() => finishPainting(current)), { class: "primary" }),
        button(_("Cancel"), () => asOneTap(closeTable)),
      ),
    ],
  };
}
