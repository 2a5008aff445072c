// When a photo cannot be read: why not, and marking its four corner hexes so that reading can go on from there.

import { button, dialogOf, hint } from "../components/widgets.js";
import { _, render } from "../game/state.js";
import { blobOf, h, pointIn } from "../lib/dom.js";
import { openDialog } from "../lib/route.js";
import { clockwise } from "./homography.js";

const CORNERS = 4;
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let address = "";

/** `read(canvas, marks)` tries again, `another` offers a new photo, and `trace(marks)` only lays this one. */
export async function markCorners(canvas, earlier, reason, { read, another, trace }) {
  const { width, height } = canvas;
  const marks = [...earlier];
  let held = -1; // The mark under the pointer.
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(await blobOf(canvas, "image/jpeg"));

  function move(event) {
    if (held < 0) return;
    marks[held] = pointIn(event.currentTarget, event);
    render();
  }

  function press(event) {
    const [x, y] = pointIn(event.currentTarget, event);
    const distances = marks.map((mark) => Math.hypot(mark[0] - x, mark[1] - y));
    held = marks.length < CORNERS ? marks.length : distances.indexOf(Math.min(...distances));
    event.currentTarget.setPointerCapture(event.pointerId);
    move(event);
  }

  function release() {
    if (held === CORNERS - 1 && !earlier.length) read(canvas, marks);
    held = -1;
  }

  /** Enter drops the next mark near a corner, and the arrow keys move the latest. */
  function key(event) {
    if (event.key === "Enter" && marks.length < CORNERS) {
      marks.push([width * ([1, 2].includes(marks.length) ? 0.8 : 0.2), height * (marks.length > 1 ? 0.8 : 0.2)]);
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
        onkeydown: key,
      },
      h("image", { href: address, width, height }),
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
      another,
      button(_("Read it again"), () => read(canvas, marks), { disabled: !marked }),
      trace && button(_("Only trace it"), () => trace(clockwise(marks)), { disabled: !marked }),
    );
  });
}
