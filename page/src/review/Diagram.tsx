import { MoveArrow, Outlines, Pieces } from "../board/marks";
import type { Geometry, TurnPicture } from "../engine/calls";
import { Artwork } from "../ui/pictures";

interface Props {
  picture: TurnPicture;
  /** The land, as SVG. */
  ground: string;
  geometry: Geometry;
}

/** The board after one turn. It takes no gestures, so that a finger on it scrolls the page. */
export function Diagram({ picture: { label, actions, tiles, scene }, ground, geometry }: Props) {
  return (
    <figure>
      <figcaption>
        <b>{label}:</b> {actions.join(", ")}
      </figcaption>
      <svg viewBox={`0 0 ${geometry.size.join(" ")}`} aria-hidden="true">
        <Artwork markup={ground + geometry.frame} />
        <Artwork markup={tiles} />
        <Pieces groups={scene.pieces} geometry={geometry} />
        <Outlines class="lit" hexes={scene.lit} geometry={geometry} />
        <Outlines class="marked" hexes={scene.marked} geometry={geometry} />
        <g class="arrows">
          {scene.arrows?.map((move) => (
            <MoveArrow move={move} geometry={geometry} />
          ))}
        </g>
      </svg>
    </figure>
  );
}
