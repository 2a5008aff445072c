// Saying whether the open game counts in the standings, and on which day.

import { update } from "../game/draft";
import { startNextGame } from "../game/games";
import type { GameProps } from "../game/open-game";
import { isLeftOut, setLeftOut } from "../game/preferences";
import { isPlainDate } from "../lib/dates";
import { Button, Chip, Chips, Field, Group } from "../ui";
import { _ } from "../words";

export const LeftOutNotice = ({ game }: GameProps) =>
  isLeftOut(game.name.value) && (
    <div id="left-out" class="notice">
      <p>{_("This game is not in your standings.")}</p>
      <Button onTap={() => setLeftOut(game.name.value, false)}>{_("Count it")}</Button>
    </div>
  );

/** A game that was stopped early, for instance on time, is final as it stands. */
export function StoppedSwitch({ game }: GameProps) {
  const isStopped = Boolean(game.draft.value.stopped);
  if (game.view.value.final && !isStopped) return null;
  const toggle = () => update(game, { stopped: isStopped ? null : true });
  return (
    <Chips>
      <Chip label={_("Stopped early: count it as it stands")} pressed={isStopped} onTap={toggle} />
    </Chips>
  );
}

/** A date that a file gives in another form, or with a time, is edited as text. */
export function DateAndCounting({ game }: GameProps) {
  const name = game.name.value;
  const date = game.draft.value.date ?? "";
  return (
    <Group title={_("Date")}>
      <Field
        type={!date || isPlainDate(date) ? "date" : "text"}
        label={_("Date of the game")}
        value={date}
        onCommit={(typed) => update(game, { date: typed.trim() || null })}
      />
      {name && (
        <Chip
          label={_("In the standings")}
          pressed={!isLeftOut(name)}
          onTap={() => setLeftOut(name, !isLeftOut(name))}
        />
      )}
    </Group>
  );
}

export const NextGameButton = ({ game }: GameProps) => (
  <Button onTap={() => startNextGame(game)}>{_("Next game")}</Button>
);
