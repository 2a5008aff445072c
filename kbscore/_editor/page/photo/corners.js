// The dialog for a photo that cannot be read. It gives the reason, and lets the user mark the four corner hexes.

import { button, dialogOf, hint } from "../components/widgets.js";
import { _, render } from "../game/state.js";
import { h, pointIn } from "../lib/dom.js";
import { blobOf } from "../lib/images.js";
import { openDialog } from "../lib/route.js";
import { clockwise } from "./homography.js";

const CORNERS = 4;
/** Where Enter puts each mark, as shares of the photo's width and height. */
const KEYBOARD_MARKS = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let photoUrl = "";

/** `onRead(marks)` tries to read the photo again, and `onTrace(marks)` only puts it under the grid. */
export async function askForCorners(canvas, earlierMarks, reason, { onRead, onTrace, anotherPhotoButton }) {
  const { width, height } = canvas;
  const marks = [...earlierMarks];
  let dragged = -1; // The index of the mark that is being dragged.
  URL.revokeObjectURL(photoUrl);
  photoUrl = URL.createObjectURL(await blobOf(canvas, "image/jpeg"));

  function move(event) {
    if (dragged < 0) return;
    marks[dragged] = pointIn(event.currentTarget, event);
    render();
  }

  function press(event) {
    const [x, y] = pointIn(event.currentTarget, event);
    const distances = marks.map((mark) => Math.hypot(mark[0] - x, mark[1] - y));
    dragged = marks.length < CORNERS ? marks.length : distances.indexOf(Math.min(...distances));
    event.currentTarget.setPointerCapture(event.pointerId);
    move(event);
  }

  function release() {
    dragged = -1;
  }

  /** This waits for the fourth tap's click, which would otherwise land on a button of the next dialog. */
  function readOnceMarked() {
    if (marks.length === CORNERS && !earlierMarks.length) onRead(marks);
  }

  /** Enter drops the next mark near a corner, and the arrow keys move the latest. */
  function onKey(event) {
    if (event.key === "Enter" && marks.length < CORNERS) {
      const [across, down] = KEYBOARD_MARKS[marks.length];
      marks.push([width * across, height * down]);
    } else if (event.key in NUDGES && marks.length) {
      const stride = width / (event.shiftKey ? 40 : 400);
      marks.push(marks.pop().map((value, axis) => value + stride * NUDGES[event.key][axis]));
    } else return;
    event.preventDefault();
    render();
  }

  const cross = ([x, y]) =>
    h(
      "g",
      { class: "mark", transform: `translate(${x} ${y}) scale(${Math.max(width, height) / 500})` },
      h("circle", { r: 10 }),
      h("path", { d: "M-5 0H5M0-5V5" }),
    );

  const picture = () =>
    h(
      "svg",
      {
        viewBox: `0 0 ${width} ${height}`,
        tabindex: 0,
        role: "application",
        "aria-label": _("The photo. Enter places the next mark, and the arrow keys move it."),
        onpointerdown: press,
        onpointermove: move,
        onpointerup: release,
        onclick: readOnceMarked,
        onkeydown: onKey,
      },
      h("image", { href: photoUrl, width, height }),
      marks.map(cross),
    );

  openDialog(() => {
    const marked = marks.length === CORNERS;
    const advice = marked
      ? _("Drag a mark to correct it.")
      : _("If the whole board is there, tap the middle of each of its four corner hexes, in any order.");
    return dialogOf(
      reason,
      [picture(), hint(advice)],
      anotherPhotoButton,
      button(_("Read it again"), () => onRead(marks), { disabled: !marked }),
      onTrace && button(_("Only trace it"), () => onTrace(clockwise(marks)), { disabled: !marked }),
    );
  });
}
