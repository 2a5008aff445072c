// What Record and Dispute show of the table as it is now.

import { button } from "../components/widgets.js";
import { _, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { asOneTap } from "../lib/double-tap.js";
import { answerScreen } from "./answer.js";
import { currentTable, openTable } from "./current.js";
import { paintingHistory, paintingScreen, startPainting } from "./painting.js";
import { tableNowPicker } from "./photo.js";

export function tableNowButtons() {
  const paint = () => asOneTap(() => startPainting(openTable({})));
  return h("div", { id: "table-now" }, tableNowPicker(), button(_("Paint the table now"), paint));
}

/** While a table is being painted or judged, this takes the place of the Record or Dispute screen. */
export function tableNowScreen() {
  const now = currentTable();
  if (!now) return null;
  return now.painting ? paintingScreen(now) : answerScreen(now);
}

export function tableNowHistory() {
  const now = ["record", "dispute"].includes(state.tab) ? currentTable() : null;
  return now && paintingHistory(now);
}
