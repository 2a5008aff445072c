import type { ComponentChildren } from "preact";
import { GameBoard } from "../board/GameBoard";
import { Screen } from "../components/Screen";
import type { GameProps } from "../game/open-game";
import { JudgeTable } from "./JudgeTable";
import { PaintTable } from "./PaintTable";

/** Record and Dispute give way to the table as it is now, and to a notice if the board cannot be refereed. */
export function Refereed({ game, children }: GameProps & { children: ComponentChildren }) {
  const reason = game.view.value.not_refereed;
  const table = game.tableNow.value;
  if (reason) {
    return (
      <Screen game={game} name="unrefereed" board={<GameBoard game={game} />}>
        <p class="notice" role="status">
          {reason}
        </p>
      </Screen>
    );
  }
  if (!table) return children;
  return table.circumstances.painting ? (
    <PaintTable game={game} table={table} />
  ) : (
    <JudgeTable game={game} table={table} />
  );
}
