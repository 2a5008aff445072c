// The Paint screen: choose a colour, then tap or drag on the board.

import { GameBoard } from "../board/GameBoard";
import { usePainting } from "../board/painting";
import { Errors, errorTexts, Notes } from "../components/Notices";
import { PlayerNumbers } from "../components/PlayerNumbers";
import { Screen } from "../components/Screen";
import { Announcement, ScoreSheet } from "../components/Sheet";
import { useChosenFigure } from "../components/SheetTable";
import { update } from "../game/draft";
import type { GameProps } from "../game/open-game";
import { getOwn, withEntry } from "../lib/objects";
import { PhotoControls } from "../photo/underlay";
import { TablePhotoButton } from "../photo/whole-table";
import { data } from "../store";
import { Group, Hint } from "../ui";
import { _ } from "../words";

export function Paint({ game }: GameProps) {
  const { pieces, doubts } = game.view.value;
  const isLog = game.isLog.value;
  const chosen = useChosenFigure(game.view.value.sheet);
  // Once turns have been recorded, only markers can be placed.
  const { handlers, controls } = usePainting(game, game, {
    pieces,
    offers: ({ marker }) => marker || !isLog,
    paintsHouses: !isLog,
  });
  const isEmpty = Object.values(game.draft.value.settlements).every((hexes) => !hexes.length);

  const scene = { lit: chosen.figure?.hexes, doubted: doubts?.hexes };
  const board = <GameBoard game={game} scene={scene} veiled={Boolean(chosen.figure)} showsPhoto {...handlers} />;
  const tools = !isLog && <TablePhotoButton game={game} class="icon" />;
  return (
    <Screen game={game} name="paint" board={board} tools={tools} news={errorTexts(game)}>
      {controls}
      <Errors game={game} />
      {isLog && <Hint>{_("This game is recorded turn by turn. Change it under Record.")}</Hint>}
      {!isLog && isEmpty && (
        <Hint>{_("Choose a colour, then tap or drag on the board. Or let the camera read the table.")}</Hint>
      )}
      <PhotoControls game={game} />
      <ScoreSheet game={game} chosen={chosen} />
      <Announcement game={game} />
      <Notes game={game} />
      {!isLog && <PiecesInHand game={game} />}
    </Screen>
  );
}

function PiecesInHand({ game }: GameProps) {
  const { supply } = game.draft.value;
  return (
    <Group title={_("Pieces left in hand, as a cross-check")}>
      <PlayerNumbers
        game={game}
        label={(name) => _("Pieces left in the hand of {name}", { name })}
        value={(key) => getOwn(supply, key)}
        onCommit={({ key }, count) => update(game, { supply: withEntry(supply, key, count) })}
        inputMode="numeric"
        min={0}
        max={data().supply}
        placeholder="?"
      />
    </Group>
  );
}
