// The header, which always has the same height, and the dialog that it opens when a game cannot be saved.

import { listGames } from "../game/list.js";
import { keepBothVersions, settleConflict } from "../game/open.js";
import { _, canBeSaved, languageTag, render, state, withoutExtension } from "../game/state.js";
import { refresh } from "../game/sync.js";
import { isOnlyInThisPage, isUnsaved } from "../game/unsaved.js";
import { errorMessage, onDevice, setLanguage, showError } from "../hosts/engine.js";
import { h, toast } from "../lib/dom.js";
import { asOneTap } from "../lib/double-tap.js";
import { closeDialog, go, openDialog } from "../lib/route.js";
import { store } from "../lib/storage.js";
import { icon } from "./icons.js";
import { openRules } from "./rules.js";
import { downloadDraft } from "./sharing.js";
import { button, dialogOf, iconButton } from "./widgets.js";

/** The title and the explanation of each kind of error. */
const saveErrorTexts = () => ({
  offline: [_("No connection"), _("The connection to kbscore is lost. The game is saved when it returns.")],
  restarted: [
    _("Open the new address"),
    _("kbscore was started again. Open the address that it printed, and the game is saved from there."),
  ],
  conflict: [
    _("Changed elsewhere"),
    _("This game was changed elsewhere, so this page has stopped saving. Keep both versions, or choose one."),
  ],
  unwritable: [
    _("Cannot save"),
    onDevice ? _("This device has no room left, or its browser does not let kbscore store games.") : "",
  ],
});

async function chooseVersion(takeTheFile) {
  try {
    await settleConflict(takeTheFile);
    await closeDialog();
    toast(_("Undo brings back the other version."));
  } catch (error) {
    state.game.saveError = { kind: "conflict", messages: [errorMessage(error)] };
    render();
  }
}

async function keepBoth() {
  await keepBothVersions();
  await closeDialog();
  toast(
    _("Your version is now {name}. It is left out of the standings on this device only, so other devices count both.", {
      name: withoutExtension(state.game.name),
    }),
  );
}

function saveErrorDialog() {
  const { name, draft, saveError } = state.game;
  if (!saveError) return dialogOf(_("Saved"), []);
  const [title, sentence] = saveErrorTexts()[saveError.kind];
  const whereKept = isOnlyInThisPage(name)
    ? _("Your work is only on this page: download it before you leave.")
    : _("Your work is kept on this device.");
  return dialogOf(
    title,
    [sentence, ...saveError.messages, isUnsaved(state.game) && whereKept].map((text) => text && h("p", {}, text)),
    saveError.kind === "conflict" && [
      button(_("Keep both"), () => asOneTap(keepBoth).catch(showError), { class: "primary" }),
      button(_("Load the file"), () => chooseVersion(true)),
      button(_("Keep my version"), () => chooseVersion(false)),
    ],
    canBeSaved() && button(_("Download my version"), () => downloadDraft(name, draft)),
  );
}

function heading() {
  if (state.tab === "games") return h("div", { class: "heading" }, h("h1", {}, "kbscore"));
  const { draft, name, saveError, revision } = state.game;
  if (saveError) {
    const label = h("span", { "aria-live": "assertive" }, saveErrorTexts()[saveError.kind][0]);
    return h(
      "button",
      { id: "save-error", onclick: () => openDialog(saveErrorDialog) },
      icon("warning"),
      label,
      icon("forward"),
    );
  }
  let status = revision ? _("Saved") : _("New game");
  if (isUnsaved(state.game)) status = canBeSaved() ? _("Saving…") : _("Pick the sections");
  return h(
    "div",
    { class: "heading" },
    h("h1", {}, draft.title ?? withoutExtension(name)),
    h("span", { id: "status" }, status),
  );
}

function languageSwitch() {
  const { languages, language } = state.pageData;
  const other = languages[(languages.indexOf(language) + 1) % languages.length];
  const onclick = async () => {
    await setLanguage(other);
    store("language", other);
    if (state.tab === "games") await listGames();
    refresh();
  };
  const name = new Intl.DisplayNames([languageTag(other)], { type: "language" }).of(languageTag(other));
  return h("button", { lang: languageTag(other), onclick: () => onclick().catch(showError) }, name);
}

export const header = () => [
  state.tab !== "games" && iconButton("games", _("Games"), () => go({})),
  heading(),
  iconButton("help", _("Rules"), openRules),
  languageSwitch(),
];
