// The board of an open game, and the buttons that zoom it.

import type { Draft, PieceGroup, Scene } from "../engine/calls";
import { housesOf } from "../game/draft";
import type { GameProps, OpenGame } from "../game/open-game";
import { isSame } from "../lib/objects";
import { data, nameOf } from "../store";
import { Button } from "../ui";
import { _ } from "../words";
import { Board } from "./Board";
import type { Handlers } from "./gestures";
import { WHOLE_BOARD, zoomOnSector } from "./zoom";

/** The houses come from the draft, so that painting does not wait for the engine. The other pieces come from it. */
export function paintedPieces(game: OpenGame, draft: Draft, fromTheEngine: PieceGroup[] = []): PieceGroup[] {
  const houses = game.players.value.map(({ house, name, colour }) => ({
    drawing: house,
    name,
    is_house: true,
    hexes: housesOf(draft, colour),
  }));
  return [...houses, ...fromTheEngine.filter(({ is_house }) => !is_house)];
}

type Props = GameProps & Handlers & { scene?: Scene; veiled?: boolean; showsPhoto?: boolean };

export function GameBoard({ game, scene = {}, showsPhoto, ...rest }: Props) {
  const view = game.view.value;
  const pieces = scene.pieces ?? (game.isLog.value ? view.pieces : paintedPieces(game, game.draft.value, view.pieces));

  function describe(hex: string) {
    const gain = scene.gains?.[hex];
    const facts = [
      hex,
      nameOf(view.terrain[hex] ?? ""),
      pieces.find(({ hexes }) => hexes.includes(hex))?.name,
      scene.lit?.includes(hex) && _("lit"),
      gain !== undefined && `${_("Gold")} ${gain}`,
    ];
    return facts.filter(Boolean).join(", ");
  }

  return (
    <Board
      geometry={data().geometry}
      ground={view.ground}
      scene={{ faulty: view.faulty, ...scene, pieces }}
      zoom={game.zoom}
      photo={showsPhoto ? game.underlay.value : null}
      label={_("The board. Arrow keys move, Enter chooses a hex.")}
      describe={describe}
      {...rest}
    />
  );
}

export function ZoomButtons({ game }: GameProps) {
  const zoomButton = (label: string, sector?: number) => {
    const zoom = sector === undefined ? WHOLE_BOARD : zoomOnSector(sector, data().geometry.size);
    const isPressed = isSame(zoom, game.zoom.value);
    const toggle = () => {
      game.zoom.value = isPressed ? WHOLE_BOARD : zoom;
    };
    return (
      <Button repeats class="icon" aria-label={label} title={label} aria-pressed={isPressed} onTap={toggle}>
        <svg viewBox="0 0 22 22" aria-hidden="true">
          {[0, 1, 2, 3].map((quarter) => (
            <rect
              x={2 + 10 * (quarter % 2)}
              y={2 + 10 * Math.floor(quarter / 2)}
              width={8}
              height={8}
              rx={1.5}
              fill={sector === undefined || sector === quarter ? "currentColor" : "none"}
            />
          ))}
        </svg>
      </Button>
    );
  };
  return (
    <>
      {zoomButton(_("Whole board"))}
      {data().sectors.map((name, sector) => zoomButton(_("Zoom: {sector}", { sector: name }), sector))}
    </>
  );
}
