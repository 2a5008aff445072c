// Painting pieces with a brush, both in a game's position and in the table as it is now.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { PieceGroup, Placeable } from "../engine/calls";
import { ask } from "../engine/queue";
import { type Editable, housesOf, setHouse } from "../game/draft";
import { edit } from "../game/edits";
import type { OpenGame, Player } from "../game/open-game";
import { isOffered } from "../game/preferences";
import { useKeys } from "../lib/keys";
import { data, nameOf } from "../store";
import { Button, Chip, Drawing, Icon, showToast } from "../ui";
import { _ } from "../words";
import type { Handlers } from "./gestures";

export const drawingOf = ({ id, owned }: Placeable, player: Player) => (owned ? `${player.house}-${id}` : id);

interface Options {
  /** The pieces that the engine last saw. */
  pieces: PieceGroup[];
  /** Which things other than houses can be placed. */
  offers: (placeable: Placeable) => boolean;
  firstColour?: string;
  /** Whether a tap on one of the brush's own houses takes it away. */
  tapErases?: boolean;
  paintsHouses?: boolean;
}

/** Returns the handlers for the board, and the controls that choose the brush. */
export function usePainting(game: OpenGame, target: Editable, options: Options) {
  const { pieces, offers, firstColour, tapErases, paintsHouses = true } = options;
  const chosen = useSignal({ colour: firstColour, placeable: "", isErasing: false });
  const strokeHasPainted = useRef(false);
  const players = game.players.value;
  const view = game.view.value;
  const placeables = data().placeables.filter((placeable) => offers(placeable) && isOffered(game, placeable.id));

  const { isErasing } = chosen.value;
  const player = players.find(({ colour }) => colour === chosen.value.colour) ?? players[0];
  const placeable = placeables.find(({ id }) => id === chosen.value.placeable);
  const houseColour = isErasing ? null : (player?.colour ?? null);

  const chooseColour = (colour: string) => {
    chosen.value = { colour, placeable: "", isErasing: false };
  };
  const choosePlaceable = (id: string) => {
    chosen.value = { ...chosen.value, placeable: id, isErasing: false };
  };
  const chooseEraser = () => {
    chosen.value = { ...chosen.value, placeable: "", isErasing: true };
  };
  useKeys((key) => {
    const numbered = players[Number(key) - 1];
    if (key === "e") chooseEraser();
    else if (numbered) chooseColour(numbered.colour);
  });

  const hasHouse = (hex: string) => Object.values(target.draft.value.settlements).some((hexes) => hexes.includes(hex));
  const hasOtherPiece = (hex: string) => pieces.some(({ is_house, hexes }) => !is_house && hexes.includes(hex));
  const isInDoubt = (hex: string) => target.draft.value.meta.doubts.some((doubt) => doubt.hex === hex);
  const put = (hex: string, id: string | null) =>
    edit(target, (draft) => ask("put", { draft, hex, placeable: id, colour: player?.colour, painting: true }));

  function onDrag(hex: string | null, first: boolean) {
    if (first) strokeHasPainted.current = false;
    if (!hex || placeable || hasOtherPiece(hex)) return;
    if (isErasing ? !hasHouse(hex) : hasHouse(hex) || !view.habitable.includes(hex)) return;
    setHouse(target, hex, houseColour, { merge: strokeHasPainted.current });
    strokeHasPainted.current = true;
  }

  /** A tap does what a stroke cannot, or says why it does nothing. */
  function onTap(hex: string) {
    if (strokeHasPainted.current) return;
    if (placeable) put(hex, placeable.id);
    else if (!paintsHouses) return;
    else if (hasOtherPiece(hex) || (isErasing && view.markers.includes(hex))) {
      if (isErasing) put(hex, null);
      else showToast(_("{hex} is taken. Use Erase to clear it.", { hex }));
    } else if (isInDoubt(hex) && view.habitable.includes(hex)) setHouse(target, hex, houseColour);
    else if (!houseColour) return;
    else if (tapErases && housesOf(target.draft.value, houseColour).includes(hex)) setHouse(target, hex, null);
    else if (hasHouse(hex)) showToast(_("{hex} is taken. Use Erase to clear it.", { hex }));
    else showToast(_("No settlement can stand on {hex}.", { hex }));
  }

  const onCancelStroke = () => strokeHasPainted.current && target.cancelChange();
  const handlers: Handlers = paintsHouses ? { onTap, onDrag, onCancelStroke } : { onTap };

  const brushButton = ({ colour, house, short }: Player) => {
    const counted = target === game ? view.players.find((other) => other.colour === colour) : undefined;
    return (
      <Button
        key={colour}
        repeats
        class="brush"
        aria-pressed={colour === houseColour}
        onTap={() => chooseColour(colour)}
      >
        <Drawing id={house} />
        <span>{short}</span>
        <small class={counted?.miscounted ? "wrong" : undefined}>
          {housesOf(target.draft.value, colour).length}/{counted?.expected_houses ?? data().supply}
        </small>
      </Button>
    );
  };
  const controls = player && (
    <>
      {paintsHouses && (
        <fieldset class="brushes row" aria-label={_("Colour")}>
          {players.map(brushButton)}
          <Button repeats class="brush" aria-pressed={isErasing} onTap={chooseEraser}>
            <Icon name="erase" />
            <span>{_("Erase")}</span>
          </Button>
        </fieldset>
      )}
      {placeables.length > 0 && (
        <fieldset class="chips" aria-label={_("Piece")}>
          {paintsHouses && (
            <Chip
              label={nameOf("house")}
              picture={player.house}
              pressed={!placeable && !isErasing}
              onTap={() => choosePlaceable("")}
            />
          )}
          {placeables.map((other) => (
            <Chip
              key={other.id}
              label={nameOf(other.id)}
              picture={drawingOf(other, player)}
              pressed={other === placeable}
              onTap={() => choosePlaceable(other.id)}
            />
          ))}
        </fieldset>
      )}
    </>
  );
  return { handlers, controls };
}
