// The two ways to get a photo: from the camera, and from the pictures on the device.
//
// Each needs an input of its own. With `capture` a phone opens only the camera, and without it Chrome on Android 14
// and later is reported to offer no camera.

import { icon } from "../components/icons.js";
import { fileButton } from "../components/widgets.js";
import { _ } from "../game/state.js";
import { h } from "../lib/dom.js";

/**
 * A button that opens the camera, with a smaller one beside it for an existing picture.
 * `receive` gets the file, and `style` is the class of the camera's button.
 */
export function photoPicker(label, receive, { style = "", iconsOnly = false } = {}) {
  const accept = "image/*";
  const camera = fileButton(label, receive, {
    face: [icon("camera"), !iconsOnly && label],
    style: iconsOnly ? "icon" : style,
    accept,
    capture: "environment",
  });
  const existing = fileButton(_("Choose a picture"), receive, { face: [icon("picture")], style: "icon", accept });
  return h("div", { class: "photo-picker" }, camera, existing);
}
