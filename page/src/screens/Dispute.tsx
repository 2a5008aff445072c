// The Dispute screen. A question is the list of the user's gestures, and the engine answers what they add up to.

import { useMemo } from "preact/hooks";
import { GameBoard } from "../board/GameBoard";
import { ActionChips, GainsSwitch, PlayerChips, TerrainChips } from "../components/choices";
import { VerdictBox } from "../components/Notices";
import { Screen } from "../components/Screen";
import type { DisputeAnswer, TileSwitch } from "../engine/calls";
import { errorMessage } from "../engine/errors";
import type { Request } from "../engine/queue";
import { useAnswer } from "../engine/use-answer";
import type { GameProps, OpenGame } from "../game/open-game";
import { type Undoable, UndoHistory } from "../lib/undo";
import { nameOf, store } from "../store";
import { TableNowButtons, TableNowTool } from "../table-now/buttons";
import { Refereed } from "../table-now/Refereed";
import { Button, Chip, Chips, Group, Hint } from "../ui";
import { _ } from "../words";

type Gesture = Request<"dispute">["gestures"][number];

export const Dispute = ({ game }: GameProps) => (
  <Refereed game={game}>
    <Question game={game} />
  </Refereed>
);

/** Undo takes back a step of the question. Before that, it takes back only what this screen did to the game. */
function historyOf(game: OpenGame, question: Undoable): Undoable {
  const undone = question.canUndo || game.history.present.value.tab !== "dispute" ? question : game;
  const redone = question.canRedo || game.history.next?.tab !== "dispute" ? question : game;
  return { canUndo: undone.canUndo, canRedo: redone.canRedo, undo: () => undone.undo(), redo: () => redone.redo() };
}

function Question({ game }: GameProps) {
  const [draft, cursor] = [game.draft.value, game.cursor.value];
  const question = useMemo(() => new UndoHistory<Gesture[]>([]), [draft, cursor]);
  const gestures = question.present.value;
  const add = (gesture: Gesture) => question.push([...question.present.value, gesture]);
  const { answer, latest, error } = useAnswer("dispute", {
    draft,
    cursor,
    gestures,
    with_gains: store.showsGains.value,
  });

  const isAsked = Boolean(latest && (latest.scene.marked?.length || latest.moved !== null || latest.several));
  return (
    <Screen
      game={game}
      name="dispute"
      board={<GameBoard game={game} scene={answer?.scene} onTap={(hex) => add({ kind: "tap", hex })} />}
      tools={<TableNowTool game={game} />}
      actions={gestures.length > 0 && <Button onTap={() => question.push([])}>{_("Another question")}</Button>}
      hasStepper={gestures.length === 0}
      history={historyOf(game, question)}
      news={[latest?.moved === null, latest?.scene.marked, latest?.verdict, latest?.several]}
    >
      {answer?.verdict && <VerdictBox {...answer.verdict} />}
      <p class="prompt">{error ? errorMessage(error) : (answer?.prompt ?? _("Asking the referee…"))}</p>
      {!isAsked && <TableNowButtons game={game} />}
      {latest && !latest.is_recorded && <Controls game={game} answer={latest} onGesture={add} />}
      {isAsked && <TableNowButtons game={game} />}
      <GainsSwitch game={game} />
      <Hint>{_("A dispute changes nothing in the game, unless you add the turns that were found.")}</Hint>
    </Screen>
  );
}

function Controls({
  game,
  answer,
  onGesture,
}: GameProps & { answer: DisputeAnswer; onGesture: (gesture: Gesture) => void }) {
  const isLog = game.isLog.value;
  const movedChip = (label: string, moved: boolean) => (
    <Chip label={label} pressed={answer.moved === moved} onTap={() => onGesture({ kind: "moved", moved })} />
  );
  const tileChip = ({ key, tile, held }: TileSwitch) => (
    <Chip
      key={key}
      label={key === tile ? nameOf(tile) : `${nameOf(tile)} ${key}`}
      picture={tile}
      pressed={held}
      disabled={isLog}
      onTap={() => onGesture({ kind: "tile", key })}
    />
  );
  return (
    <>
      {answer.moved !== null && (
        <Chips>
          {movedChip(_("Already moved"), true)}
          {movedChip(_("About to move"), false)}
        </Chips>
      )}
      <Group title={_("Player")}>
        <PlayerChips game={game} chosen={answer.player} onChoose={(player) => onGesture({ kind: "player", player })} />
      </Group>
      <Group title={_("Card")}>
        <TerrainChips
          game={game}
          chosen={answer.terrain}
          onChoose={(terrain) => onGesture({ kind: "card", terrain })}
        />
      </Group>
      {!isLog && (
        <Group title={_("Already placed this turn")}>
          <Chip label={_("Several pieces")} pressed={answer.several} onTap={() => onGesture({ kind: "several" })} />
          <span id="placed">{answer.placed.join(", ")}</span>
        </Group>
      )}
      <ActionChips choices={answer.choices} onChoose={(selected) => onGesture({ kind: "action", selected })} />
      <Group title={_("Tiles held")}>
        {answer.tiles.length ? answer.tiles.map(tileChip) : <Hint>{_("This player touches no location.")}</Hint>}
      </Group>
      {answer.nomad_tiles.length > 0 && (
        <Group title={_("Nomad tiles held")} folded>
          {answer.nomad_tiles.map(tileChip)}
        </Group>
      )}
    </>
  );
}
