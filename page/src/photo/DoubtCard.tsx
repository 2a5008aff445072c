// A photo's doubt. It is shown enlarged, and is settled with one tap.

import { centreOf, Outlines } from "../board/marks";
import { drawingOf } from "../board/painting";
import type { Doubts, Placeable } from "../engine/calls";
import { ask } from "../engine/queue";
import { edit } from "../game/edits";
import type { GameProps, Player } from "../game/open-game";
import { isOffered } from "../game/preferences";
import { data, nameOf } from "../store";
import { Chip, Group } from "../ui";
import { _ } from "../words";

const MARGIN = 46; // How much of the photo is shown on each side of the hex's centre, in the drawing's units.

export function DoubtCard({ game, doubts }: GameProps & { doubts: Doubts }) {
  const { first: hex, text, count, pieces, counted_colour } = doubts;
  const players = game.players.value;
  const isCountedAsOtherPiece = pieces.some(({ counted }) => counted);

  // Until the next doubt is shown, this one's buttons must not act again on a hex that has been settled.
  const answer = (placeable: string | null, colour?: string) =>
    edit(game, async (draft) => {
      const isOpen = draft.meta.doubts.some((doubt) => doubt.hex === hex);
      return isOpen ? ask("put", { draft, hex, placeable, colour }) : {};
    });

  const pieceChip = (placeable: Placeable, player: Player, pressed?: boolean) => (
    <Chip
      label={placeable.owned ? `${nameOf(placeable.id)}, ${player.short}` : nameOf(placeable.id)}
      picture={drawingOf(placeable, player)}
      pressed={pressed}
      onTap={() => answer(placeable.id, player.colour)}
    />
  );
  const likely = pieces.map(({ placeable: id, colour, counted }) => {
    const placeable = data().placeables.find((other) => other.id === id);
    const player = players.find((other) => other.colour === colour) ?? players[0];
    return placeable && player && pieceChip(placeable, player, counted);
  });
  const unlikely = data()
    .placeables.filter(({ id, marker }) => !marker && !game.isLog.value && isOffered(game, id))
    .flatMap((placeable) =>
      players.slice(0, placeable.owned ? undefined : 1).map((player) => pieceChip(placeable, player)),
    );

  return (
    <fieldset id="doubt" aria-label={_("What stands on {hex}?", { hex })}>
      {game.underlay.value && <Enlargement hex={hex} url={game.underlay.value.url} />}
      <div class="answers">
        {likely}
        {players.map(({ short, colour, house }) => (
          <Chip
            key={colour}
            label={short}
            picture={house}
            pressed={!isCountedAsOtherPiece && colour === counted_colour}
            onTap={() => answer("house", colour)}
          />
        ))}
        <Chip
          label={_("empty")}
          picture={game.view.value.terrain[hex]}
          pressed={!isCountedAsOtherPiece && counted_colour === null}
          onTap={() => answer(null)}
        />
      </div>
      <p role="status">
        <strong>{text}</strong> {count}
      </p>
      {unlikely.length > 0 && (
        <Group title={_("Another kind of piece")} folded>
          {unlikely}
        </Group>
      )}
    </fieldset>
  );
}

function Enlargement({ hex, url }: { hex: string; url: string }) {
  const { geometry } = data();
  const [x, y] = centreOf(hex, geometry);
  const [width, height] = geometry.size;
  return (
    <svg viewBox={[x - MARGIN, y - MARGIN, 2 * MARGIN, 2 * MARGIN].join(" ")} role="img" aria-label={hex}>
      <image href={url} width={width} height={height} />
      <Outlines hexes={[hex]} geometry={geometry} />
    </svg>
  );
}
