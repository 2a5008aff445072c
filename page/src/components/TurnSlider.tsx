import { IconButton } from "../ui/Button";
import { _ } from "../words";

interface Props {
  first: number;
  last: number;
  wanted: number;
  /** It may lag behind the turn that is wanted. */
  shown: number;
  onStep: (turn: number) => unknown;
}

export const TurnSlider = ({ first, last, wanted, shown, onStep }: Props) => (
  <div class="stepper">
    <IconButton
      repeats
      icon="back"
      label={_("Previous turn")}
      disabled={shown === first}
      onTap={() => onStep(Math.min(wanted, shown) - 1)}
    />
    <label>
      <span>{_("Turn {turn} of {last}", { turn: shown, last })}</span>
      <input
        type="range"
        min={first}
        max={last}
        value={wanted}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </label>
    <IconButton
      repeats
      icon="forward"
      label={_("Next turn")}
      disabled={wanted >= last}
      onTap={() => onStep(wanted + 1)}
    />
  </div>
);
