// Taking a photo, having the engine read it, and laying it straightened under the grid. It is never stored.

import { dialogOf, fileButton, icon, iconButton } from "../components/widgets.js";
import { change } from "../game/history.js";
import { namesByColour } from "../game/open.js";
import { _, hasBoard, render, state } from "../game/state.js";
import { ask, errorMessage } from "../hosts/engine.js";
import { blobOf, byId, canvasOf, h, loadImage, setAttribute, toast } from "../lib/dom.js";
import { closeDialog, go, isShowing, openDialog } from "../lib/route.js";
import { markCorners } from "./corners.js";
import { straighten } from "./homography.js";

const SCALE = 2; // Pixels of the straightened picture to one unit of the board's drawing.

async function take(file) {
  const { limits } = state.pageData;
  const question = _("Replace this finished table with the photo? For another game, tap Next game under Score.");
  if (state.game.view.final && !confirm(question)) return;
  if (file.size > limits.photo) return toast(_("The picture is over 50 MB."));
  const image = await loadImage(file).catch(() => null);
  if (!image) return toast(_("This browser cannot open that picture. Try a JPEG or PNG."));
  await read(canvasOf(image, Math.min(1, limits.side / Math.max(image.width, image.height))), []);
}

const pixelsOf = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);

function withoutAlpha({ data }) {
  const bytes = new Uint8Array((data.length / 4) * 3);
  for (let from = 0, to = 0; to < bytes.length; from += from % 4 === 2 ? 2 : 1) bytes[to++] = data[from];
  return bytes;
}

/** `marks` are the four corner hexes, if the user has had to tap them. */
async function read(canvas, marks) {
  const waiting = () => dialogOf(_("Reading the photo…"), h("progress"));
  openDialog(waiting);
  const pixels = pixelsOf(canvas);
  const points = marks.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y) }));
  const request = {
    draft: state.game.draft,
    width: pixels.width,
    height: pixels.height,
    marks: points,
    earlier: namesByColour(),
  };
  const reading = await ask("scan", request, withoutAlpha(pixels)).catch(errorMessage);
  if (!isShowing(waiting)) return;
  if (typeof reading === "string") {
    const trace = async (corners) => {
      await lay(pixels, corners);
      await closeDialog();
      go({ game: state.game.name, tab: "paint" });
    };
    const another = fileButton(_("Another photo"), take, { accept: "image/*" });
    return markCorners(canvas, marks, reading, { read, another, trace: hasBoard() && trace });
  }
  await lay(pixels, reading.corners);
  change((draft) => Object.assign(draft, reading.draft));
  await closeDialog();
  await go({ game: state.game.name, tab: "score" });
  toast(reading.remark);
}

/** `corners` are the middles of A1, T1, T20 and A20 in the photo. */
async function lay(pixels, corners) {
  const { size, centres } = state.pageData;
  const wanted = state.pageData.corners.map((hex) => centres[hex].map((value) => value * SCALE));
  const canvas = h("canvas", { width: size[0] * SCALE, height: size[1] * SCALE });
  canvas.getContext("2d").putImageData(straighten(pixels, corners, wanted, canvas.width, canvas.height), 0, 0);
  const laid = URL.createObjectURL(await blobOf(canvas, "image/jpeg"));
  setPhoto({ pixels, corners, laid, strength: 100 });
}

/** @param {Photo | null} photo */
function setPhoto(photo) {
  URL.revokeObjectURL(state.game.photo?.laid ?? "");
  state.game.photo = photo;
  render();
}

export function showPhoto(wanted) {
  const { photo } = state.game;
  byId("layers").classList.toggle("tracing", Boolean(wanted && photo));
  document.body.style.setProperty("--piece", wanted && photo?.strength ? "translate(7px, 7px) scale(0.6)" : "none");
  if (!photo) return byId("photo").removeAttribute("href");
  const [width, height] = state.pageData.size.map(String);
  for (const [name, value] of Object.entries({ href: photo.laid, width, height }))
    setAttribute(byId("photo"), name, value);
  byId("land").style.setProperty("--drawing", String(1 - photo.strength / 100));
}

export function photoButton({ large = false } = {}) {
  const label = _("Take a photo");
  const style = large ? `camera ${hasBoard() ? "" : "primary"}` : "icon";
  return fileButton(label, take, { face: [icon("camera"), large && label], style, accept: "image/*" });
}

export function photoControls() {
  const { photo } = state.game;
  if (!photo) return null;
  const oninput = ({ target }) => {
    photo.strength = Number(target.value);
    render();
  };
  const turn = () => lay(photo.pixels, [...photo.corners.slice(-1), ...photo.corners.slice(0, -1)]);
  return h(
    "div",
    { class: "slider" },
    _("Photo"),
    h("input", { type: "range", value: photo.strength, "aria-label": _("How strongly the photo shows"), oninput }),
    iconButton("turn", _("Turn the photo"), turn),
    iconButton("close", _("Remove the photo"), () => setPhoto(null)),
  );
}
