// The turns that lead to the table as it is now, or the ruling on it.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { GameBoard } from "../board/GameBoard";
import { VerdictBox } from "../components/Notices";
import { Screen } from "../components/Screen";
import { askWhoPlayed, WhoPlayedButton } from "../components/WhoPlayed";
import type { Edit, FoundTurn, Offer, Statements } from "../engine/calls";
import { errorMessage } from "../engine/errors";
import { ask } from "../engine/queue";
import { useAnswer } from "../engine/use-answer";
import { edit } from "../game/edits";
import type { GameProps } from "../game/open-game";
import { openDialog } from "../navigation";
import { OrderDialog, OrderPicker, orderOf, reorder } from "../setup/Order";
import { removePlayer } from "../setup/Players";
import { nameOf } from "../store";
import { Button, Chips, Drawing, IconButton, showToast, Waiting } from "../ui";
import { _ } from "../words";
import { startPainting, TableNowPicker, TableNowTool } from "./buttons";
import type { TableNow } from "./table-now";

/** So many buttons fit beside "Correct the table". */
const MAIN_BUTTONS = 2;

export function JudgeTable({ game, table }: GameProps & { table: TableNow }) {
  const draft = game.draft.value;
  const { fromPhoto, people = [] } = table.circumstances;
  // What the user has said holds only for this table, and for the game as it was then.
  const said = useSignal({ draft, table, statements: {} as Statements });
  const statements = said.value.draft === draft && said.value.table === table ? said.value.statements : {};
  const attempts = useSignal(0);
  const fields = { draft, table: table.draft.value, statements, from_photo: fromPhoto };
  const { answer, latest, error } = useAnswer("find_turns", fields, attempts.value);

  const close = () => {
    game.tableNow.value = null;
  };

  /** The table has become part of the game. */
  function finish() {
    close();
    askWhoPlayed(game, people, { keepOrder: true });
  }

  function add({ draft, remark }: Edit) {
    if (draft) game.change(draft);
    finish();
    showToast(remark);
  }

  // There is nothing more to decide if the table shows nothing new, or once its last fault has been let stand.
  useLayoutEffect(() => {
    if (answer?.is_unchanged) add({ remark: answer.verdict.headline });
    if (statements.let_stand && answer?.addition && !answer.scene.doubted?.length) add(answer.addition);
  }, [answer]);

  async function accept({ statements: more, change, colours = [] }: Offer) {
    if (more) said.value = { draft, table, statements: { ...statements, ...more } };
    if (change === "reorder") openDialog(<OrderDialog game={game} suggested={colours} />);
    if (change === "remove_player") for (const colour of colours) await removePlayer(game, colour);
    if (change === "go_on_from_table") {
      await edit(game, (draft) => ask(change, { draft, table: table.draft.value }), { onAnswer: finish });
    }
  }

  const addition = answer?.addition;
  const buttons = [
    addition && (
      <Button key="add" class="primary" onTap={() => add(addition)}>
        {_("Add these turns")}
      </Button>
    ),
    error && (
      <Button key="retry" onTap={() => attempts.value++}>
        {_("Try again")}
      </Button>
    ),
    ...(answer?.offers ?? []).map((offer) => (
      <Button key={offer.label} onTap={() => accept(offer)}>
        {offer.label}
      </Button>
    )),
  ].filter(Boolean);

  const correct = () => startPainting(game, { colour: answer?.blamed, lit: answer?.scene.lit }, table.draft.value);
  const actions = (
    <>
      {buttons.slice(0, MAIN_BUTTONS)}
      <Button onTap={correct}>{_("Correct the table")}</Button>
      <IconButton icon="close" label={_("Cancel")} onTap={close} />
    </>
  );
  // While only the order of play changes, the last verdict keeps its room, so that the players' buttons do not move.
  const verdict = error ? { headline: errorMessage(error) } : (answer ?? latest)?.verdict;
  return (
    <Screen
      game={game}
      name="table"
      board={<GameBoard game={game} scene={(answer ?? latest)?.scene} />}
      tools={<TableNowTool game={game} />}
      actions={actions}
      smallBoard
      history={table.history}
      hasStepper={false}
      news={verdict?.headline}
    >
      <div class="overlay">
        {verdict && <VerdictBox {...verdict} />}
        {!answer && !error && (
          <div class="searching">
            <p class="prompt">{_("Looking for the turns…")}</p>
            <Waiting />
          </div>
        )}
      </div>
      {!game.isLog.value && (
        <OrderPicker game={game} order={orderOf(game)} onChange={(order) => reorder(game, order)} />
      )}
      <ol id="found-turns">
        {answer?.turns?.map((turn) => (
          <TurnLine game={game} turn={turn} />
        ))}
      </ol>
      <Chips>
        {buttons.slice(MAIN_BUTTONS)}
        <TableNowPicker game={game} label={_("Another photo")} />
        {!game.isLog.value && <WhoPlayedButton game={game} keepOrder />}
      </Chips>
    </Screen>
  );
}

function TurnLine({ game, turn: { player: number, terrain, actions, stands } }: GameProps & { turn: FoundTurn }) {
  const player = game.players.value[number];
  return (
    <li class={stands ? "wrong" : undefined}>
      {player && <Drawing id={player.house} />}
      <span>
        <strong>{player?.name}</strong> ({terrain ? nameOf(terrain) : _("card not known")}): {actions}
      </span>
    </li>
  );
}
