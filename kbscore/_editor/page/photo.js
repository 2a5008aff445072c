// Tracing a photo: mark the four corner hexes, and it lies straightened under the grid. It is never sent anywhere.

import { pointIn } from "./board.js";
import { byId, h, patch, toast } from "./dom.js";
import { isConvex, straighten } from "./homography.js";
import { _, render, state } from "./state.js";
import { hint, icon, iconButton } from "./widgets.js";

const CORNERS = ["A1", "T1", "T20", "A20"];
const LONGEST_SIDE = 2400;
const SCALE = 2; // Pixels of the straightened picture to one unit of the board's drawing.
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const dialog = byId("corners");
let photo = null; // {pixels, url, marks}
let held = null; // The mark under the pointer.
let laid = null; // The address of the straightened picture.
let strength = 100;

const urlOf = (canvas) => new Promise((done) => canvas.toBlob((blob) => done(URL.createObjectURL(blob))));

async function choose({ target }) {
  const [file] = target.files;
  if (!file) return;
  try {
    const bitmap = await createImageBitmap(file);
    const shrink = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    const canvas = h("canvas", { width: Math.ceil(bitmap.width * shrink), height: Math.ceil(bitmap.height * shrink) });
    const context = canvas.getContext("2d");
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    URL.revokeObjectURL(photo?.url);
    photo = { pixels: context.getImageData(0, 0, canvas.width, canvas.height), url: await urlOf(canvas), marks: [] };
    markCorners();
  } catch {
    toast(_("This browser cannot open that picture. Try a JPEG or PNG."));
  }
  target.value = "";
}

function markCorners() {
  drawDialog();
  dialog.showModal();
}

function press(event) {
  const { marks } = photo;
  const point = pointIn(event.currentTarget, event);
  const distances = marks.map(([x, y]) => Math.hypot(x - point[0], y - point[1]));
  held = marks.length < CORNERS.length ? marks.length : distances.indexOf(Math.min(...distances));
  event.currentTarget.setPointerCapture(event.pointerId);
  move(event);
}

function move(event) {
  if (held === null) return;
  photo.marks[held] = pointIn(event.currentTarget, event);
  drawDialog();
}

/** Enter drops the next mark near its corner, and the arrow keys move the latest. */
function key(event) {
  const { marks, pixels } = photo;
  if (event.key === "Enter" && marks.length < CORNERS.length) {
    marks.push([
      pixels.width * ([1, 2].includes(marks.length) ? 0.8 : 0.2),
      pixels.height * (marks.length > 1 ? 0.8 : 0.2),
    ]);
  } else if (event.key in NUDGES && marks.length) {
    const stride = pixels.width / (event.shiftKey ? 40 : 400);
    marks.push(marks.pop().map((value, axis) => value + stride * NUDGES[event.key][axis]));
  } else return;
  event.preventDefault();
  drawDialog();
}

function instruction() {
  const { marks } = photo;
  if (marks.length < CORNERS.length) {
    const sector = state.kit.sectors[[0, 1, 3, 2][marks.length]];
    return _("Tap the middle of the {sector} corner hex, {hex}.", { sector, hex: CORNERS[marks.length] });
  }
  return isConvex(marks)
    ? _("Drag a mark to correct it.")
    : _("The marks must go clockwise round the board. Start again.");
}

function drawDialog() {
  const { pixels, marks, url } = photo;
  const unit = Math.max(pixels.width, pixels.height) / 50;
  const mark = ([x, y], index) =>
    h(
      "g",
      { class: "mark", transform: `translate(${x} ${y}) scale(${unit / 10})` },
      h("circle", { r: 10 }),
      h("path", { d: "M-5 0H5M0-5V5" }),
      h("text", { y: index > 1 ? -16 : 30 }, CORNERS[index]),
    );
  const restart = () => {
    photo.marks = [];
    drawDialog();
  };
  patch(
    dialog,
    h("h2", { role: "status" }, instruction()),
    h(
      "svg",
      {
        viewBox: `0 0 ${pixels.width} ${pixels.height}`,
        tabindex: 0,
        role: "application",
        "aria-label": _("The photo. Enter places the next mark, and the arrow keys move it."),
        onpointerdown: press,
        onpointermove: move,
        onpointerup: () => (held = null),
        onkeydown: key,
      },
      h("image", { href: url, width: pixels.width, height: pixels.height }),
      h("path", { class: "quad", d: marks.length ? `M${marks.join("L")}${marks.length === 4 ? "Z" : ""}` : "" }),
      marks.map(mark),
    ),
    hint(_("The picture never leaves this browser.")),
    h(
      "div",
      { class: "chips" },
      h("button", { onclick: () => dialog.close() }, _("Cancel")),
      h("button", { onclick: restart }, _("Start again")),
      h(
        "button",
        { class: "primary", disabled: marks.length < 4 || !isConvex(marks), onclick: lay },
        _("Lay it under the grid"),
      ),
    ),
  );
}

async function lay() {
  const [width, height] = state.kit.size;
  const wanted = CORNERS.map((hex) => state.kit.centres[hex].map((value) => value * SCALE));
  const canvas = h("canvas", { width: width * SCALE, height: height * SCALE });
  canvas
    .getContext("2d")
    .putImageData(straighten(photo.pixels, photo.marks, wanted, canvas.width, canvas.height), 0, 0);
  URL.revokeObjectURL(laid);
  laid = await urlOf(canvas);
  for (const [name, value] of Object.entries({ href: laid, width, height })) byId("photo").setAttribute(name, value);
  strength = 100;
  dialog.close();
  render();
  byId("panel").scrollTo(0, 0);
  toast(_("The drawn castles and locations should cover those in the photo. If not, check Set up."));
}

function remove() {
  [laid, photo.url].forEach((url) => URL.revokeObjectURL(url));
  byId("photo").removeAttribute("href");
  photo = laid = null;
  render();
}

/** The photo shows only while painting. */
export function showPhoto(painting) {
  const showing = Boolean(painting && laid);
  byId("land").classList.toggle("tracing", showing);
  byId("land").style.setProperty("--drawing", 1 - strength / 100);
}

export const photoButton = () =>
  h(
    "label",
    { class: "button icon", title: _("Trace a photo") },
    icon("camera"),
    h("input", {
      type: "file",
      accept: "image/*",
      class: "unseen",
      "aria-label": _("Trace a photo"),
      onchange: choose,
    }),
  );

export function photoControls() {
  if (!laid) return null;
  const oninput = ({ target }) => {
    strength = Number(target.value);
    render();
  };
  return h(
    "div",
    { class: "slider" },
    _("Photo"),
    h("input", { type: "range", value: strength, "aria-label": _("How strongly the photo shows"), oninput }),
    h("button", { onclick: markCorners }, _("Move the corners")),
    iconButton("close", _("Remove the photo"), remove),
  );
}
