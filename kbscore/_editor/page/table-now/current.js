// The table as it is now, for as long as it is being painted or judged. It is not part of the game.

import { render, state } from "../game/state.js";

/** @type {TableNow | null} */
let now = null;

/** A table belongs to one game, board and set of colours. The players' names and their order may change. */
function setUpKey() {
  const { name, draft } = state.game;
  return JSON.stringify([name, draft.board, Object.values(draft.colours).sort()]);
}

/** @param {Partial<TableNow>} fields */
export function openTable(fields) {
  const brush = { player: 0, placeable: "house" };
  now = {
    setUp: setUpKey(),
    table: null,
    fromPhoto: false,
    userStatements: {},
    requestJson: "",
    order: [],
    past: [],
    future: [],
    brush,
    ...fields,
  };
  render();
  return now;
}

export function closeTable() {
  now = null;
  render();
}

export function currentTable() {
  if (now?.setUp !== setUpKey()) now = null;
  return now;
}
