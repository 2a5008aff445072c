// What is drawn on top of the land.

import type { Arrow, Geometry, PieceGroup } from "../engine/calls";
import { distance, type Point } from "../lib/points";

const ARROW_GAP = 14; // An arrow stops this far from its target's centre, so that the piece stays visible.
const ARROW_HEAD = 18;

export const centreOf = (hex: string, { centres }: Geometry): Point => centres[hex] ?? [0, 0];

export const Pieces = ({ groups = [], geometry }: { groups?: PieceGroup[]; geometry: Geometry }) =>
  groups.flatMap(({ drawing, hexes }) =>
    hexes.map((hex) => {
      const [x, y] = centreOf(hex, geometry);
      return <use key={`${drawing} ${hex}`} href={`#${drawing}`} x={x} y={y} />;
    }),
  );

type OutlinesProps = { id?: string; class?: string; hexes?: string[]; geometry: Geometry };

export function Outlines({ hexes = [], geometry, ...attributes }: OutlinesProps) {
  const path = hexes.map((hex) => `M${centreOf(hex, geometry)}${geometry.outline}`).join("");
  return <path {...attributes} d={path} data-hexes={hexes.join(" ")} />;
}

export function MoveArrow({ move: { source, target }, geometry }: { move: Arrow; geometry: Geometry }) {
  const [from, to] = [centreOf(source, geometry), centreOf(target, geometry)];
  const length = distance(from, to) - ARROW_GAP;
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const path = `M0 0H${length}l${-ARROW_HEAD} ${-ARROW_HEAD / 2}v${ARROW_HEAD}L${length} 0`;
  return (
    <g transform={`translate(${from}) rotate(${degrees})`} data-move={`${source} ${target}`}>
      <path d={path} class="halo" />
      <path d={path} />
    </g>
  );
}
