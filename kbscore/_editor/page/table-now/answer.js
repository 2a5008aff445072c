// The turns that lead to the table as it is now, or the ruling on it.

import { verdictBox } from "../components/verdict.js";
import { askWhoPlayed, whoPlayedButton } from "../components/who-played.js";
import { button, chip, drawing, group, hint } from "../components/widgets.js";
import { change } from "../game/history.js";
import { _, houseOf, isLog, nameOf, render, state } from "../game/state.js";
import { sync } from "../game/sync.js";
import { ask, errorMessage } from "../hosts/engine.js";
import { h, toast } from "../lib/dom.js";
import { asOneTap } from "../lib/double-tap.js";
import { closeTable, currentTable } from "./current.js";
import { startPainting } from "./painting.js";
import { anotherPhotoPicker, startNewGameFrom, tableNowTool } from "./photo.js";

/**
 * Ask for the turns, unless the answer is up to date.
 * @param {TableNow} current
 */
async function updateAnswer(current) {
  if (current.draft !== state.game.draft) Object.assign(current, { draft: state.game.draft, userStatements: {} });
  const { draft, table, fromPhoto, userStatements } = current;
  const request = { draft, table, fromPhoto, ...userStatements };
  const requestJson = JSON.stringify([request, state.pageData.language]);
  if (!table || requestJson === current.requestJson) return;
  Object.assign(current, { requestJson, answer: undefined });
  const answer = await ask("find-turns", request).catch((error) => ({
    verdict: { legal: null, headline: errorMessage(error), details: [] },
    choices: ["retry"],
  }));
  if (current !== currentTable() || requestJson !== current.requestJson) return;
  current.answer = answer;
  const isLastFaultLetStand = userStatements.letStand && answer.draft && draft === state.game.draft;
  if (isLastFaultLetStand && !answer.scene.doubted.length) addTurns(current, answer);
  else render();
}

/**
 * @param {TableNow} current
 * @param {FoundTurns} answer
 */
function addTurns({ people = [] }, { draft, remark }) {
  closeTable();
  change((next) => Object.assign(next, draft));
  toast([_("The turns were added."), remark].filter(Boolean).join(" "));
  const nobodyIsNamed = !people.some((name) => state.game.draft.players.includes(name));
  if (people.length && nobodyIsNamed) askWhoPlayed(people, { merge: true });
  return sync();
}

/** @param {TableNow} current */
function choiceButton(current, choice) {
  const addStatement = (statement) => {
    current.userStatements = { ...current.userStatements, ...statement };
    current.requestJson = "";
    render();
  };
  const startHere = () => {
    closeTable();
    change((draft) => Object.assign(draft, current.answer?.position));
  };
  const [label, choose] = {
    letStand: [
      _("The table let it stand"),
      () => addStatement({ letStand: (current.userStatements.letStand ?? 0) + 1, trustLog: true }),
    ],
    midTurn: [_("The turn is not finished yet"), () => addStatement({ midTurn: true })],
    trustLog: [_("The log is right"), () => addStatement({ trustLog: true })],
    retry: [_("Try again"), () => addStatement({})],
    newGame: [_("Start a new game"), () => startNewGameFrom(current.photo)],
    startHere: [_("Start from this table"), startHere],
  }[choice];
  return button(label, () => asOneTap(choose));
}

const foundTurn = ({ player, terrain, actions, stands }) =>
  h(
    "li",
    { class: stands && "wrong" },
    drawing(houseOf(player)),
    h(
      "span",
      {},
      h("strong", {}, nameOf(state.game.draft.players[player])),
      ` (${terrain ? state.pageData.names[terrain] : _("card not known")}): ${actions}`,
    ),
  );

/**
 * A table does not show the order of play, and it can no longer be changed once turns have been added.
 * @param {TableNow} current
 */
function orderOfPlay(current) {
  const { players, colours } = state.game.draft;
  const putNext = (key) => {
    const restart = current.order.includes(colours[key]);
    current.order = restart ? [colours[key]] : [...current.order, colours[key]];
    const chosen = current.order.map((colour) => players.find((other) => colours[other] === colour));
    change((draft) => Object.assign(draft, { players: [...new Set([...chosen, ...players])] }));
    render();
  };
  // The buttons keep their places while the order changes, so that the next tap does not hit another player.
  const rank = (key) => state.pageData.colours.indexOf(colours[key]);
  const byColour = [...players].sort((one, other) => rank(one) - rank(other));
  const playerChip = (key) => {
    const number = players.indexOf(key);
    const isChosen = current.order.includes(colours[key]);
    return chip(nameOf(key), isChosen, () => putNext(key), houseOf(number), { "data-order": number + 1 });
  };
  return [
    group(_("Is this the order of play?"), byColour.map(playerChip)),
    hint(_("If not, tap the players in order. You cannot change it later.")),
  ];
}

/**
 * @param {TableNow} current
 * @returns {ScreenContent}
 */
export function answerScreen(current) {
  updateAnswer(current);
  const { answer } = current;
  const cancel = button(_("Cancel"), () => asOneTap(closeTable));
  const order = current.table && !isLog() && orderOfPlay(current);
  // The question comes before the verdict if turns can be added, and stays there while it is being answered.
  const asksOrderFirst = Boolean(answer?.draft) || current.order.length > 0;
  if (!answer) {
    return {
      board: {},
      panel: [asksOrderFirst && order, h("p", { class: "prompt" }, _("Looking for the turns…")), h("progress"), cancel],
    };
  }
  const { verdict, turns = [], choices = [], draft } = answer;
  const add =
    draft && button(_("Add these turns"), () => asOneTap(() => addTurns(current, answer)), { class: "primary" });
  const paintLabel = current.table ? _("Correct the table") : _("Paint the table now");
  return {
    board: answer.scene ?? {},
    scrollKey: verdict,
    tool: tableNowTool(),
    panel: [
      asksOrderFirst ? [order, verdictBox(verdict)] : [verdictBox(verdict), order],
      turns.length > 0 && h("ol", { id: "found-turns" }, turns.map(foundTurn)),
      order && whoPlayedButton({ keepOrder: true }),
      h(
        "div",
        { class: "chips" },
        anotherPhotoPicker(),
        button(paintLabel, () => asOneTap(() => startPainting(current))),
      ),
      h(
        "div",
        { class: "chips decision" },
        add,
        choices.map((choice) => choiceButton(current, choice)),
        cancel,
      ),
    ],
  };
}
