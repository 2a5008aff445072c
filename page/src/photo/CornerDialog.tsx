// The dialog for a photo that cannot be read. It gives the reason, and lets the user mark the four corner hexes.

import { useSignal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { useUrl } from "../lib/files";
import { distance, inDrawing, onScreen, type Point } from "../lib/points";
import { Button, Dialog, Hint } from "../ui";
import { _ } from "../words";
import { areCorners, clockwise } from "./homography";
import { PhotoPicker } from "./PhotoPicker";

/** Where Enter puts each mark, as shares of the photo's width and height. */
const KEYBOARD_MARKS: Point[] = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];
const NUDGES: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface Props {
  reason: string;
  picture: Blob;
  size: Point;
  earlierMarks: Point[];
  onRead: (marks: Point[]) => unknown;
  /** Only put the photo under the grid. */
  onTrace?: (marks: Point[]) => unknown;
  onAnotherPhoto: (file: File) => unknown;
}

export function CornerDialog({
  reason,
  picture,
  size: [width, height],
  earlierMarks,
  onRead,
  onTrace,
  onAnotherPhoto,
}: Props) {
  const url = useUrl(picture);
  const marks = useSignal(earlierMarks);
  const dragged = useRef<number | null>(null);
  const isMarked = areCorners(marks.value);

  function setMark(index: number, point: Point) {
    marks.value = [...marks.value.slice(0, index), point, ...marks.value.slice(index + 1)];
  }

  function onPointerDown(event: TargetedPointerEvent<SVGSVGElement>) {
    const point = inDrawing(event.currentTarget, onScreen(event));
    const distances = marks.value.map((mark) => distance(mark, point));
    dragged.current = isMarked ? distances.indexOf(Math.min(...distances)) : marks.value.length;
    event.currentTarget.setPointerCapture(event.pointerId);
    setMark(dragged.current, point);
  }

  function onPointerMove(event: TargetedPointerEvent<SVGSVGElement>) {
    if (dragged.current !== null) setMark(dragged.current, inDrawing(event.currentTarget, onScreen(event)));
  }

  function onPointerUp() {
    dragged.current = null;
    if (areCorners(marks.value) && !earlierMarks.length) onRead(marks.value);
  }

  /** Enter drops the next mark near a corner, and the arrow keys move the latest. */
  function onKeyDown(event: KeyboardEvent) {
    const count = marks.value.length;
    const [next, latest, nudge] = [KEYBOARD_MARKS[count], marks.value.at(-1), NUDGES[event.key]];
    const stride = width / (event.shiftKey ? 40 : 400);
    if (event.key === "Enter" && next) setMark(count, [width * next[0], height * next[1]]);
    else if (nudge && latest) setMark(count - 1, [latest[0] + stride * nudge[0], latest[1] + stride * nudge[1]]);
    else return;
    event.preventDefault();
  }

  const buttons = (
    <>
      <PhotoPicker label={_("Another photo")} onFile={onAnotherPhoto} />
      <Button disabled={!isMarked} onTap={() => onRead(marks.value)}>
        {_("Read it again")}
      </Button>
      {onTrace && (
        <Button disabled={!isMarked} onTap={() => onTrace(clockwise(marks.value))}>
          {_("Only trace it")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={reason} buttons={buttons}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        tabindex={0}
        role="application"
        aria-label={_("The photo. Enter places the next mark, and the arrow keys move it.")}
        {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
      >
        <image href={url} width={width} height={height} />
        {marks.value.map((mark) => (
          <g class="mark" transform={`translate(${mark}) scale(${Math.max(width, height) / 500})`}>
            <circle r={10} />
            <path d="M-5 0H5M0-5V5" />
          </g>
        ))}
      </svg>
      <Hint>
        {isMarked
          ? _("Drag a mark to correct it.")
          : _("If the whole board is there, tap the middle of each of its four corner hexes, in any order.")}
      </Hint>
    </Dialog>
  );
}
