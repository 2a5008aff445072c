import { useLayoutEffect } from "preact/hooks";
import { GameBoard, paintedPieces } from "../board/GameBoard";
import { usePainting } from "../board/painting";
import { Screen } from "../components/Screen";
import { useAnswer } from "../engine/use-answer";
import { afterEdits } from "../game/edits";
import type { GameProps } from "../game/open-game";
import { isSame } from "../lib/objects";
import { Button, Hint } from "../ui";
import { _ } from "../words";
import { TableNow } from "./table-now";

/** Painting the table as it is now. Undo takes back a stroke, and leaves the game alone. */
export function PaintTable({ game, table }: GameProps & { table: TableNow }) {
  const { painting, people } = table.circumstances;
  const { answer, latest } = useAnswer("show_table", { draft: game.draft.value, table: table.draft.value });
  // The players may have been changed under Set up since the painting began.
  useLayoutEffect(() => {
    if (answer && !isSame(answer.table.colours, table.draft.value.colours)) table.history.reset(answer.table);
  }, [answer]);
  const scene = latest?.scene;
  const pieces = paintedPieces(game, table.draft.value, scene?.pieces);
  const { handlers, controls } = usePainting(game, table, {
    pieces,
    offers: ({ marker }) => !marker,
    firstColour: painting?.colour,
    tapErases: true,
  });

  const finish = () =>
    afterEdits(() => {
      game.tableNow.value = new TableNow(table.draft.value, { people });
    });
  const cancel = () => {
    game.tableNow.value = null;
  };
  const actions = (
    <>
      <Button class="primary" onTap={finish}>
        {_("Find the turns")}
      </Button>
      <Button onTap={cancel}>{_("Cancel")}</Button>
    </>
  );
  const board = <GameBoard game={game} scene={{ ...scene, pieces, lit: painting?.lit }} {...handlers} />;
  return (
    <Screen game={game} name="table" board={board} actions={actions} history={table.history} hasStepper={false}>
      {controls}
      <Hint>
        {_("Make the board match the table. Choose a colour, and tap a hex to add a piece or to take it away.")}
      </Hint>
    </Screen>
  );
}
