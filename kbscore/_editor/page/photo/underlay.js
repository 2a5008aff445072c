// The straightened photo that is shown under the grid, and its controls.

import { iconButton } from "../components/widgets.js";
import { _, render, state } from "../game/state.js";
import { whileBusy } from "../lib/busy.js";
import { byId, h, setAttribute } from "../lib/dom.js";
import { blobOf } from "../lib/images.js";
import { straighten } from "./homography.js";

const SCALE = 2; // Pixels of the straightened picture for each unit of the board's drawing.
const AS_A_BADGE = "translate(7px, 7px) scale(0.6)"; // A drawn piece shrinks, so that the real one can be seen.

/** `corners` are the centres of A1, T1, T20 and A20 in the photo. */
export async function setUnderlay(pixels, corners) {
  const { size, centres } = state.pageData;
  const [width, height] = size.map((side) => side * SCALE);
  const targets = state.pageData.corners.map((hex) => centres[hex].map((value) => value * SCALE));
  const canvas = h("canvas", { width, height });
  canvas.getContext("2d").putImageData(straighten(pixels, corners, targets, canvas.width, canvas.height), 0, 0);
  const url = URL.createObjectURL(await blobOf(canvas, "image/jpeg"));
  setPhoto({ pixels, corners, url, strength: 100 });
}

/** @param {Photo | null} photo */
function setPhoto(photo) {
  URL.revokeObjectURL(state.game.photo?.url ?? "");
  state.game.photo = photo;
  render();
}

export function drawUnderlay(visible) {
  const { photo } = state.game;
  const image = byId("photo");
  byId("layers").classList.toggle("tracing", Boolean(visible && photo));
  document.body.style.setProperty("--piece", visible && photo?.strength ? AS_A_BADGE : "none");
  if (!photo) return image.removeAttribute("href");
  const [width, height] = state.pageData.size;
  setAttribute(image, "href", photo.url);
  setAttribute(image, "width", String(width));
  setAttribute(image, "height", String(height));
  byId("land").style.setProperty("--drawing", String(1 - photo.strength / 100));
}

export function photoControls() {
  const { photo } = state.game;
  if (!photo) return null;
  const oninput = ({ target }) => {
    photo.strength = Number(target.value);
    render();
  };
  const turnByAQuarter = () => {
    const [first, second, third, fourth] = photo.corners;
    whileBusy(() => setUnderlay(photo.pixels, [fourth, first, second, third]));
  };
  return h(
    "div",
    { class: "slider" },
    _("Photo"),
    h("input", { type: "range", value: photo.strength, "aria-label": _("How strongly the photo shows"), oninput }),
    iconButton("turn", _("Turn the photo"), turnByAQuarter),
    iconButton("close", _("Remove the photo"), () => setPhoto(null)),
  );
}
