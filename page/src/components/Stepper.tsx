import { afterEdits } from "../game/edits";
import type { GameProps } from "../game/open-game";
import { _ } from "../store";
import { IconButton } from "../ui";

/** The slider that steps through the turns of a log. */
export function Stepper({ game }: GameProps) {
  const last = game.draft.value.turns.length;
  const wanted = game.cursor.value.step ?? last;
  const shown = game.view.value.step; // A log is not shown beyond its first illegal turn.
  const stepTo = (turn: number) =>
    afterEdits(() => {
      game.cursor.value = turn < last ? { step: Math.max(0, turn) } : {};
    });
  return (
    <div class="stepper">
      <IconButton
        repeats
        icon="back"
        label={_("Previous turn")}
        disabled={shown === 0}
        onTap={() => stepTo(Math.min(wanted, shown) - 1)}
      />
      <label>
        <span>{_("Turn {turn} of {last}", { turn: shown, last })}</span>
        <input
          type="range"
          min={0}
          max={last}
          value={wanted}
          onInput={(event) => stepTo(event.currentTarget.valueAsNumber)}
        />
      </label>
      <IconButton
        repeats
        icon="forward"
        label={_("Next turn")}
        disabled={wanted >= last}
        onTap={() => stepTo(wanted + 1)}
      />
    </div>
  );
}
