// Taking a photo and having the engine read it. The photo is never stored.

import { dialogOf } from "../components/widgets.js";
import { _, hasBoard, state } from "../game/state.js";
import { ask, errorMessage, showError } from "../hosts/engine.js";
import { whileBusy } from "../lib/busy.js";
import { h, toast } from "../lib/dom.js";
import { canvasOf, loadImage, pixelsOf, rgbBytes } from "../lib/images.js";
import { closeDialog, go, isShowing, openDialog } from "../lib/route.js";
import { askForCorners } from "./corners.js";
import { photoPicker } from "./picker.js";
import { useReading } from "./reading.js";
import { setUnderlay } from "./underlay.js";

/**
 * What a photo is taken for. `request` holds any extra fields for the call, and `receive` gets the engine's answer.
 * @typedef {{request?: object, receive: (reading: any, pixels: ImageData) => Promise<unknown>}} Purpose
 */

/** @type {Purpose} */
const ENTER_THE_TABLE = { receive: (reading, pixels) => useReading(reading, pixels).catch(showError) };

export function photoButton({ large = false } = {}) {
  const label = _("Take a photo");
  const style = hasBoard() ? "camera" : "camera primary";
  return photoPicker(label, enterTable, { style, iconsOnly: !large });
}

const enterTable = (file) => openPhoto(file, ENTER_THE_TABLE);

/** @param {Purpose} purpose */
export async function openPhoto(file, purpose) {
  const { limits } = state.pageData;
  if (file.size > limits.photo) return toast(_("The picture is over 50 MB."));
  const image = await loadImage(file).catch(() => null);
  if (!image) return toast(_("This browser cannot open that picture. Try a JPEG or PNG."));
  const scale = Math.min(1, limits.side / Math.max(image.width, image.height));
  await readPhoto(canvasOf(image, scale), [], purpose);
}

/** `marks` holds the four corner hexes if the user has tapped them, and is empty otherwise. */
async function readPhoto(canvas, marks, purpose) {
  const progressDialog = () => dialogOf(_("Reading the photo…"), h("progress"));
  openDialog(progressDialog);
  const pixels = pixelsOf(canvas);
  const request = {
    draft: state.game.draft,
    width: pixels.width,
    height: pixels.height,
    marks: marks.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y) })),
    ...purpose.request,
  };
  let reading;
  try {
    reading = await ask("scan", request, rgbBytes(pixels));
  } catch (error) {
    const reason = errorMessage(error);
    if (isShowing(progressDialog)) await offerCorners(canvas, marks, reason, purpose);
    return;
  }
  if (!isShowing(progressDialog)) return; // The user has cancelled.
  await purpose.receive(reading, pixels);
}

function offerCorners(canvas, marks, reason, purpose) {
  const canTrace = hasBoard() && purpose === ENTER_THE_TABLE;
  return askForCorners(canvas, marks, reason, {
    onRead: (corners) => whileBusy(() => readPhoto(canvas, corners, purpose)),
    onTrace: canTrace && ((corners) => whileBusy(() => traceOnly(canvas, corners))),
    anotherPhotoButton: photoPicker(_("Another photo"), (file) => openPhoto(file, purpose)),
  });
}

/** Put the photo under the grid without reading it, for the user to paint over. */
async function traceOnly(canvas, corners) {
  await setUnderlay(pixelsOf(canvas), corners);
  await closeDialog();
  await go({ game: state.game.name, tab: "paint" });
}
