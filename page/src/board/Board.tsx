// The board. It gets everything as properties, and knows nothing of the game.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Geometry, Scene } from "../engine/calls";
import { Artwork } from "../ui";
import { type Handlers, useGestures } from "./gestures";
import { centreOf, MoveArrow, Outlines, Pieces } from "./marks";
import { isInView, viewBox, WHOLE_BOARD, type Zoom } from "./zoom";

export interface BoardProps extends Handlers {
  geometry: Geometry;
  /** The land, as SVG. */
  ground: string;
  scene: Scene;
  zoom: Signal<Zoom>;
  /** Whether the hexes fade that are not lit. */
  veiled?: boolean;
  /** A straightened photo to show under the grid, with a strength from 0 to 1. */
  photo?: { url: string; strength: number } | null;
  label: string;
  /** What a screen reader says about a hex. */
  describe: (hex: string) => string;
}

export function Board({ geometry, ground, scene, zoom, veiled, photo, label, describe, ...handlers }: BoardProps) {
  const { pieces, lit = [], marked = [], doubted, faulty = [], arrows = [], gains = {} } = scene;
  const gestures = useGestures(geometry, zoom, handlers);
  const cursor = useSignal<string | null>(null);
  const allHexes = Object.keys(geometry.centres);
  const [width, height] = geometry.size;
  const box = viewBox(zoom.value, geometry.size);

  function reveal(hexes: string[]) {
    if (!hexes.every((hex) => isInView(centreOf(hex, geometry), zoom.value, geometry.size))) zoom.value = WHOLE_BOARD;
  }
  const shown = [...lit, ...marked, ...faulty];
  useLayoutEffect(() => reveal(shown), [shown.join()]);

  function onKeyDown(event: KeyboardEvent) {
    const steps = geometry.steps[event.key];
    let hex = cursor.value ?? "A1";
    if (steps) {
      hex = steps[hex] ?? hex;
      reveal([hex]);
      if (event.shiftKey) handlers.onDrag?.(hex, false);
    } else if (event.key === "Enter" || event.key === " ") {
      handlers.onDrag?.(hex, true);
      handlers.onTap?.(hex);
    } else return;
    event.preventDefault();
    cursor.value = hex;
  }

  const place = (hex: string) => {
    const [x, y] = centreOf(hex, geometry);
    return { x, y };
  };
  return (
    <div id="layers" class={photo ? "tracing" : undefined}>
      <svg id="land" aria-hidden="true" viewBox={box} style={{ "--drawing": 1 - (photo?.strength ?? 0) }}>
        {photo && <image id="photo" href={photo.url} width={width} height={height} preserveAspectRatio="none" />}
        <Artwork markup={ground} />
        {photo && <Outlines id="mesh" hexes={allHexes} geometry={geometry} />}
        <Artwork id="frame" markup={geometry.frame} />
      </svg>
      <svg
        id="board"
        class={handlers.onDrag && "paintable"}
        viewBox={box}
        tabindex={0}
        role="application"
        aria-label={label}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        <g id="pieces" class={photo?.strength ? "as-badges" : undefined}>
          <Pieces groups={pieces} geometry={geometry} />
        </g>
        <Outlines id="veil" hexes={veiled ? allHexes.filter((hex) => !shown.includes(hex)) : []} geometry={geometry} />
        <Outlines id="lit" hexes={lit} geometry={geometry} />
        <Outlines id="doubted" hexes={doubted} geometry={geometry} />
        <Outlines id="faulty" hexes={faulty} geometry={geometry} />
        <Outlines id="marked" hexes={marked} geometry={geometry} />
        <g id="arrows">
          {arrows.map((move) => (
            <MoveArrow move={move} geometry={geometry} />
          ))}
        </g>
        <g id="gains">
          {Object.entries(gains).map(([hex, gold]) => (
            <text key={hex} data-hex={hex} {...place(hex)}>
              {gold > 0 ? `+${gold}` : gold}
            </text>
          ))}
        </g>
        <Outlines id="cursor" hexes={[cursor.value ?? "A1"]} geometry={geometry} />
      </svg>
      <div class="unseen" aria-live="polite">
        {cursor.value && describe(cursor.value)}
      </div>
    </div>
  );
}
