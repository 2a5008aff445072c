// Exporting a game as a picture, as its file, or as a link that holds it.

import { _, hasBoard, render, state, withoutExtension } from "../game/state.js";
import { askAboutGame, onDevice, showError } from "../hosts/engine.js";
import { download, h } from "../lib/dom.js";
import { blobOf, canvasOf, loadImage } from "../lib/images.js";
import { openDialog } from "../lib/route.js";
import { button, dialogOf, group, hint } from "./widgets.js";

const PNG_SCALE = 2;

async function downloadPng() {
  const { svg } = await askAboutGame("picture");
  const image = await loadImage(new Blob([svg], { type: "image/svg+xml" }));
  download(await blobOf(canvasOf(image, PNG_SCALE), "image/png"), `${withoutExtension(state.game.name)}.png`);
}

async function exportFile() {
  const { text } = await askAboutGame("export");
  download(new Blob([text], { type: "application/octet-stream" }), state.game.name);
}

/** Download work that could not be saved. This needs neither the engine nor the storage. */
export function downloadDraft(name, draft) {
  download(new Blob([JSON.stringify(draft, null, 2)]), `${withoutExtension(name)}-copy.json`);
}

async function shareLink() {
  const url = new URL(`#link=${(await askAboutGame("link")).link}`, location.href).href;
  let copied = false;
  const copy = async () => {
    await navigator.clipboard.writeText(url);
    copied = true;
    render();
  };
  const ignore = () => {}; // The user cancelled, or can still copy the link from its box.
  openDialog(() =>
    dialogOf(
      _("Share a link"),
      [
        h("input", { type: "text", readonly: true, value: url, "aria-label": _("Link") }),
        hint(_("The link itself holds the game as it is now. Nothing is uploaded.")),
      ],
      navigator.clipboard && button(copied ? _("Copied") : _("Copy"), () => copy().catch(ignore)),
      "share" in navigator && button(_("Send"), () => navigator.share({ url }).catch(ignore)),
    ),
  );
}

export function sharingButtons() {
  const offer = (label, job) => button(label, () => job().catch(showError));
  return group(
    _("Take it with you"),
    hasBoard() && offer(_("Download as PNG"), downloadPng),
    offer(_("Export the file"), exportFile),
    onDevice && offer(_("Share a link"), shareLink),
  );
}
