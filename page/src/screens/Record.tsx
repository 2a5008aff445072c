// The Record screen: record a game turn by turn, and correct any turn. The engine makes each change, or says why not.

import { useSignal } from "@preact/signals";
import { GameBoard } from "../board/GameBoard";
import { GainsSwitch, TerrainChips } from "../components/choices";
import { Errors, errorTexts, Notes, VerdictBox } from "../components/Notices";
import { Screen } from "../components/Screen";
import type { Cursor, Recorded, Refusal } from "../engine/calls";
import { ask } from "../engine/queue";
import { edit } from "../game/edits";
import type { GameProps } from "../game/open-game";
import { data } from "../store";
import { TableNowButtons, TableNowPicker, TableNowTool, WatchButton } from "../table-now/buttons";
import { Refereed } from "../table-now/Refereed";
import { Button, Group } from "../ui";
import { _ } from "../words";
import {
  CorrectionBanner,
  Corrections,
  type Gesture,
  NextTurn,
  TilesHeld,
  TurnActions,
  TurnHeading,
} from "./record-parts";

export function Record({ game }: GameProps) {
  if (game.hasBoard.value) {
    return (
      <Refereed game={game}>
        <Turns game={game} />
      </Refereed>
    );
  }
  return (
    <Screen
      game={game}
      name="record"
      stage={<TableNowPicker game={game} label={_("Photo of the table now")} class="camera primary" />}
    >
      <p>
        {_(
          "Take a photo after each round, and kbscore works out the turns. The first photo also gives it the board. To enter the turns yourself, choose the board under Set up first.",
        )}
      </p>
      <WatchButton game={game} />
      <p>{_("Or prop the phone up where it sees the whole board, and kbscore follows the game by itself.")}</p>
    </Screen>
  );
}

function Turns({ game }: GameProps) {
  const { step, record } = game.view.value;
  const { turn, next, ending } = record;
  // A refusal stays on the screen until the point of the log or the language changes.
  const last = useSignal<{ refusal?: Refusal; gesture: Gesture; cursor: Cursor; language: string } | null>(null);
  const refused =
    last.value?.cursor === game.cursor.value && last.value.language === data().language ? last.value : null;
  const refusal = refused?.refusal;

  function send(gesture: Gesture) {
    const onAnswer = ({ cursor, refusal }: Recorded) => {
      game.cursor.value = cursor;
      last.value = { refusal, gesture, cursor, language: data().language };
    };
    return edit(game, (draft) => ask("record", { draft, cursor: game.cursor.value, gesture }), { onAnswer });
  }

  const scene = { ...turn?.scene, ...(refusal && { marked: refusal.hexes }) };
  const tapped = refusal?.may_stand && refused?.gesture.kind === "tap" ? refused.gesture : null;
  return (
    <Screen
      game={game}
      name="record"
      board={<GameBoard game={game} scene={scene} onTap={(hex) => send({ kind: "tap", hex })} />}
      tools={<TableNowTool game={game} />}
      actions={tapped && <Button onTap={() => send({ ...tapped, stands: true })}>{_("The table let it stand")}</Button>}
      hasStepper={!tapped}
      news={[
        refusal?.reason,
        errorTexts(game),
        step,
        Boolean(next),
        turn?.redraw,
        turn?.correction,
        turn?.actions.length,
      ]}
    >
      {turn && !next && !ending && <TurnHeading game={game} turn={turn} send={send} />}
      {refusal && <VerdictBox legal={false} headline={refusal.reason} />}
      <Errors game={game} />
      {turn && <CorrectionBanner game={game} turn={turn} send={send} />}
      {ending && <p class="announcement">{ending}</p>}
      {next && <NextTurn game={game} player={next.player} send={send} />}
      {next && <TableNowButtons game={game} />}
      {turn?.redraw && (
        <Group title={_("The new card")}>
          <TerrainChips game={game} onChoose={(terrain) => send({ kind: "redraw", terrain })} />
        </Group>
      )}
      {turn && (next || ending) && <TurnHeading game={game} turn={turn} send={send} />}
      {turn && <TurnActions game={game} turn={turn} send={send} />}
      {!next && !turn?.correction && <TableNowButtons game={game} />}
      {turn && <Corrections game={game} turn={turn} send={send} />}
      <TilesHeld game={game} />
      <GainsSwitch game={game} />
      <Notes game={game} />
    </Screen>
  );
}
