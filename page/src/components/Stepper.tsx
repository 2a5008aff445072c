import { afterEdits } from "../game/edits";
import type { GameProps } from "../game/open-game";
import { TurnSlider } from "./TurnSlider";

/** The slider that steps through the turns of a log. */
export function Stepper({ game }: GameProps) {
  const last = game.draft.value.turns.length;
  const wanted = game.cursor.value.step ?? last;
  const shown = game.view.value.step; // A log is not shown beyond its first illegal turn.
  const stepTo = (turn: number) =>
    afterEdits(() => {
      game.cursor.value = turn < last ? { step: Math.max(0, turn) } : {};
    });
  return <TurnSlider first={0} last={last} wanted={wanted} shown={shown} onStep={stepTo} />;
}
