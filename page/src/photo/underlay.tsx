// The straightened photo that is shown under the grid, and its controls.

import { centreOf } from "../board/marks";
import type { GameProps, OpenGame } from "../game/open-game";
import { whileBusy } from "../lib/busy";
import { blobOf } from "../lib/files";
import type { Point } from "../lib/points";
import { data } from "../store";
import { IconButton } from "../ui";
import { _ } from "../words";
import { areCorners, type Corners, straighten } from "./homography";

const SCALE = 2; // Pixels of the straightened picture for each unit of the board's drawing.

export interface Underlay {
  pixels: ImageData;
  /** The centres of A1, T1, T20 and A20 in the photo. */
  corners: Corners;
  /** The address of the straightened picture. */
  url: string;
  strength: number;
}

export async function setUnderlay(game: OpenGame, pixels: ImageData, corners: Point[]) {
  const { geometry } = data();
  const scaled = ([x, y]: Point): Point => [x * SCALE, y * SCALE];
  const wanted = geometry.corners.map((hex) => scaled(centreOf(hex, geometry)));
  if (!areCorners(corners) || !areCorners(wanted)) return;
  const blob = await whileBusy(blobOf(straighten(pixels, corners, wanted, scaled(geometry.size)), "image/jpeg"));
  removeUnderlay(game);
  game.underlay.value = { pixels, corners, url: URL.createObjectURL(blob), strength: 1 };
}

function removeUnderlay(game: OpenGame) {
  if (game.underlay.value) URL.revokeObjectURL(game.underlay.value.url);
  game.underlay.value = null;
}

export function PhotoControls({ game }: GameProps) {
  const underlay = game.underlay.value;
  if (!underlay) return null;
  const [first, second, third, fourth] = underlay.corners;
  return (
    <div class="slider">
      {_("Photo")}
      <input
        type="range"
        max={1}
        step={0.01}
        value={underlay.strength}
        aria-label={_("How strongly the photo shows")}
        onInput={({ currentTarget }) => {
          game.underlay.value = { ...underlay, strength: currentTarget.valueAsNumber };
        }}
      />
      <IconButton
        icon="turn"
        label={_("Turn the photo")}
        onTap={() => setUnderlay(game, underlay.pixels, [fourth, first, second, third])}
      />
      <IconButton icon="close" label={_("Remove the photo")} onTap={() => removeUnderlay(game)} />
    </div>
  );
}
