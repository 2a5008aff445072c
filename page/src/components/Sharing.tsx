// Exporting a game as a picture, as its file, or as a link that holds it.

import { useState } from "preact/hooks";
import type { Draft } from "../engine/calls";
import { onDevice } from "../engine/errors";
import { ask, enqueue, request } from "../engine/queue";
import type { GameProps } from "../game/open-game";
import { blobOf, download, loadImage, pixelsOf, svgBlob, withoutExtension } from "../lib/files";
import { openDialog } from "../navigation";
import { Button, Dialog, Group, Hint } from "../ui";
import { _ } from "../words";

const PNG_SCALE = 2;

/** Download work that could not be saved. This needs neither the engine nor the storage. */
export function downloadDraft(name: string, draft: Draft) {
  download(new Blob([JSON.stringify(draft, null, 2)]), `${withoutExtension(name) || "game"}-copy.json`);
}

export function Sharing({ game }: GameProps) {
  const asFile = (call: "export" | "link") =>
    enqueue(() => ask(call, { name: game.name.value, draft: game.draft.value }));

  async function downloadPng() {
    const svg = await request("picture", { draft: game.draft.value, step: game.cursor.value.step });
    const pixels = pixelsOf(await loadImage(svgBlob(svg)), PNG_SCALE);
    download(await blobOf(pixels, "image/png"), `${withoutExtension(game.name.value)}.png`);
  }

  async function exportFile() {
    download(new Blob([await asFile("export")], { type: "application/octet-stream" }), game.name.value);
  }

  async function shareLink() {
    openDialog(<LinkDialog url={new URL(`#link=${await asFile("link")}`, location.href).href} />);
  }

  return (
    <Group title={_("Take it with you")}>
      {game.hasBoard.value && <Button onTap={downloadPng}>{_("Download as PNG")}</Button>}
      <Button onTap={exportFile}>{_("Export the file")}</Button>
      {onDevice && <Button onTap={shareLink}>{_("Share a link")}</Button>}
    </Group>
  );
}

function LinkDialog({ url }: { url: string }) {
  const [isCopied, setCopied] = useState(false);
  const copy = () => navigator.clipboard.writeText(url).then(() => setCopied(true));
  const ignore = () => {}; // The user cancelled, or can still copy the link from its box.
  const buttons = (
    <>
      {navigator.clipboard && <Button onTap={() => copy().catch(ignore)}>{isCopied ? _("Copied") : _("Copy")}</Button>}
      {"share" in navigator && <Button onTap={() => navigator.share({ url }).catch(ignore)}>{_("Send")}</Button>}
    </>
  );
  return (
    <Dialog title={_("Share a link")} buttons={buttons}>
      <input type="text" readOnly value={url} aria-label={_("Link")} />
      <Hint>{_("The link itself holds the game as it is now. Nothing is uploaded.")}</Hint>
    </Dialog>
  );
}
