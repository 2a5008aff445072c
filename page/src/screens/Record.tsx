// The Record screen: record a game turn by turn, and correct any turn. The engine makes each change, or says why not.

import { useSignal } from "@preact/signals";
import { GameBoard } from "../board/GameBoard";
import { Button, Chip } from "../components/Button";
import { ActionChips, GainsSwitch, PlayerChips, TerrainChips, UNKNOWN_CARD } from "../components/choices";
import { Chips, Group, Hint } from "../components/layout";
import { Errors, errorTexts, Notes, VerdictBox } from "../components/Notices";
import { Drawing } from "../components/pictures";
import { Screen } from "../components/Screen";
import type { Cursor, Recorded, Refusal, TurnView } from "../engine/calls";
import { ask, type Request } from "../engine/queue";
import { afterEdits, edit } from "../game/edits";
import type { GameProps, OpenGame } from "../game/open-game";
import { _, data, nameOf } from "../store";
import { TableNowButtons, TableNowPicker, TableNowTool } from "../table-now/buttons";
import { Refereed } from "../table-now/Refereed";

type Gesture = Request<"record">["gesture"];
type Recording = GameProps & { send: (gesture: Gesture) => unknown };
type TurnProps = Recording & { turn: TurnView };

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
    </Screen>
  );
}

/** Start correcting an action or, with null, stop. */
const correct = (game: OpenGame, action: number | null, inserting = false) =>
  afterEdits(() => {
    game.cursor.value = { step: game.cursor.value.step, action, inserting };
  });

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

const TurnHeading = ({ game, turn }: TurnProps) => (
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
const TurnActions = ({ game, turn, send }: TurnProps) => (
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
function CorrectionBanner({ game, turn: { correction, actions, prompt }, send }: TurnProps) {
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
function NextTurn({ game, player, send }: Recording & { player: number | null }) {
  const first = useSignal(0);
  const who = player ?? first.value;
  const chooseFirst = (number: number) => {
    first.value = number;
  };
  return (
    <>
      {player === null && (
        <Group title={_("Who plays first?")}>
          <PlayerChips game={game} chosen={who} onChoose={chooseFirst} />
        </Group>
      )}
      <Group title={_("Next: the card of {name}", { name: game.players.value[who]?.name ?? "" })}>
        <TerrainChips withUnknown game={game} onChoose={(terrain) => send({ kind: "begin", player: who, terrain })} />
      </Group>
    </>
  );
}

const Corrections = ({ game, turn, send }: TurnProps) => (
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

const TilesHeld = ({ game }: GameProps) => (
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
