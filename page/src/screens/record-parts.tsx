// The parts of the Record screen.

import { useState } from "preact/hooks";
import { ActionChips, PlayerChips, TerrainChips, UNKNOWN_CARD } from "../components/choices";
import type { TurnView } from "../engine/calls";
import type { Request } from "../engine/queue";
import { afterEdits } from "../game/edits";
import type { GameProps, OpenGame } from "../game/open-game";
import { nameOf } from "../store";
import { Button, Chip, Chips, Drawing, Group, Hint } from "../ui";
import { _ } from "../words";

export type Gesture = Request<"record">["gesture"];
type Recording = GameProps & { send: (gesture: Gesture) => unknown };
type TurnProps = Recording & { turn: TurnView };

/** Start correcting an action or, with null, stop. */
const correct = (game: OpenGame, action: number | null, inserting = false) =>
  afterEdits(() => {
    game.cursor.value = { step: game.cursor.value.step, action, inserting };
  });

export const TurnHeading = ({ game, turn }: TurnProps) => (
  <div class="turn">
    <Drawing id={game.players.value[turn.player]?.house ?? ""} />
    {turn.terrain !== UNKNOWN_CARD && <Drawing id={turn.terrain} />}
    <p role="status">
      <strong>{turn.heading}</strong>
      <span>{!turn.correction && (turn.prompt ?? turn.owed)}</span>
    </p>
  </div>
);

/** The actions that have been played, and those that the player's tiles offer. */
export const TurnActions = ({ game, turn, send }: TurnProps) => (
  <>
    <fieldset id="played" class="chips" aria-label={turn.heading}>
      {turn.actions.map(({ label, illegal }, number) => {
        const isCorrected = number === turn.correction?.action;
        return (
          <Chip
            label={label}
            class={illegal ? "chip wrong" : "chip"}
            pressed={isCorrected}
            onTap={() => correct(game, isCorrected ? null : number)}
          />
        );
      })}
    </fieldset>
    {turn.events.length > 0 && <p class="events hint">{turn.events.join(" ")}</p>}
    {turn.choices.length > 0 && (
      <ActionChips choices={turn.choices} onChoose={(selected) => send({ kind: "action", selected })} />
    )}
  </>
);

/** While an action is being corrected, a tap on the board does not add to the end of the turn. This banner says so. */
export function CorrectionBanner({ game, turn: { correction, actions, prompt }, send }: TurnProps) {
  if (!correction) return null;
  const { action, inserting, required } = correction;
  const name = actions[action]?.label ?? "";
  return (
    <div id="correction" class="notice" role="status">
      <p>
        <strong>{inserting ? _("Inserting before {name}.", { name }) : _("Replacing {name}.", { name })}</strong>{" "}
        {prompt}
      </p>
      <Chips>
        {inserting && <Button onTap={() => correct(game, null)}>{_("Done")}</Button>}
        {!inserting && <Button onTap={() => send({ kind: "back" })}>{_("Remove it")}</Button>}
        {!inserting && <Button onTap={() => correct(game, action, true)}>{_("Insert before it")}</Button>}
        {!inserting && !required && <Button onTap={() => correct(game, null)}>{_("Keep it")}</Button>}
      </Chips>
    </div>
  );
}

/** `player` is null in a log that starts from a position, where anyone may have the first turn. */
export function NextTurn({ game, player, send }: Recording & { player: number | null }) {
  const [first, setFirst] = useState(0);
  const who = player ?? first;
  return (
    <>
      {player === null && (
        <Group title={_("Who plays first?")}>
          <PlayerChips game={game} chosen={who} onChoose={setFirst} />
        </Group>
      )}
      <Group title={_("Next: the card of {name}", { name: game.players.value[who]?.name ?? "" })}>
        <TerrainChips withUnknown game={game} onChoose={(terrain) => send({ kind: "begin", player: who, terrain })} />
      </Group>
    </>
  );
}

export const Corrections = ({ game, turn, send }: TurnProps) => (
  <>
    {!turn.correction && (
      <Button onTap={() => send({ kind: "back" })}>
        {turn.actions.length ? _("Take back the last action") : _("Remove this turn")}
      </Button>
    )}
    {turn.misplaced && (
      <Group title={_("Whose turn was it?")}>
        <PlayerChips game={game} chosen={turn.player} onChoose={(player) => send({ kind: "player", player })} />
      </Group>
    )}
    <Group title={_("The card of this turn")}>
      <TerrainChips
        withUnknown
        game={game}
        chosen={turn.terrain}
        onChoose={(terrain) => send({ kind: "card", terrain })}
      />
    </Group>
    <Chips>
      <Chip label={_("Let this turn's faults stand")} pressed={turn.stands} onTap={() => send({ kind: "stands" })} />
    </Chips>
    <Hint>
      {_(
        "To correct any turn, step to it and tap an action in its list. You can then replace it, remove it or insert another.",
      )}
    </Hint>
  </>
);

export const TilesHeld = ({ game }: GameProps) => (
  <Group title={_("Tiles held")}>
    {game.view.value.players.map(({ tiles, colour }, number) => (
      <div key={colour} class="holding">
        <Drawing id={`${colour}-${number}`} />
        {tiles.map((tile) => (
          <span>
            <Drawing id={tile} />
            {nameOf(tile)}
          </span>
        ))}
        {!tiles.length && _("none")}
      </div>
    ))}
  </Group>
);
