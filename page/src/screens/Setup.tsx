// The Set up screen: a photo or the sections, then the cards, the players and the table's options.

import { useMemo } from "preact/hooks";
import { GameBoard } from "../board/GameBoard";
import { DateAndCounting } from "../components/Counting";
import { Errors } from "../components/Notices";
import { Screen } from "../components/Screen";
import { update } from "../game/draft";
import type { GameProps } from "../game/open-game";
import { goToTab } from "../navigation";
import { TablePhotoButton } from "../photo/whole-table";
import { CardPicker, ScoutsPicker } from "../setup/Cards";
import { ExpansionPicker, NomadPicker } from "../setup/Expansions";
import { PlayerList } from "../setup/Players";
import { SectionPicker, SectionSlots } from "../setup/Sections";
import { Totals } from "../setup/Totals";
import { data, nameOf } from "../store";
import { Button, Group, Hint, NamedChips } from "../ui";
import { _ } from "../words";

export function Setup({ game }: GameProps) {
  const { board } = game.draft.value;
  const { totals_only, remarks } = game.view.value;
  const [hasBoard, isLog] = [game.hasBoard.value, game.isLog.value];
  const canChangeBoard = board.sections && !isLog;
  // The totals come first if the game has nothing else. That is decided once, or the fields would move.
  const totalsComeFirst = useMemo(() => totals_only, []);

  const stage = canChangeBoard && (
    <>
      <TablePhotoButton game={game} class={hasBoard ? "camera" : "camera primary"} />
      <SectionSlots game={game} />
    </>
  );
  const actions = hasBoard && !isLog && (
    <Button class="primary" onTap={() => goToTab(game, "paint")}>
      {_("Paint the table")}
    </Button>
  );
  return (
    <Screen
      game={game}
      name="setup"
      stage={stage}
      board={<GameBoard game={game} />}
      actions={actions}
      hasStepper={false}
    >
      {hasBoard && <Errors game={game} />}
      {totalsComeFirst && <Totals game={game} />}
      {canChangeBoard && <SectionPicker game={game} />}
      {isLog && <Hint>{_("Turns have been recorded, so the board is fixed.")}</Hint>}
      {!board.sections && <Hint>{_("This is a home-made map. To change it, edit the file.")}</Hint>}
      <CardPicker game={game} title={_("Cards")} kind="cards" />
      <ScoutsPicker game={game} />
      <CardPicker game={game} title={_("Tasks")} kind="tasks" />
      <NomadPicker game={game} />
      <ExpansionPicker game={game} />
      <PlayerList game={game} />
      <Hint>{[_("Tap a house to change its colour."), ...remarks].join(" ")}</Hint>
      {!totalsComeFirst && <Totals game={game} />}
      {!totals_only && <DateAndCounting game={game} />}
      <Options game={game} />
    </Screen>
  );
}

function Options({ game }: GameProps) {
  const { rules } = game.draft.value;
  return Object.entries(data().options).map(([option, settings]) => (
    <Group key={option} title={nameOf(option)}>
      <NamedChips
        ids={settings}
        chosen={rules[option]}
        onChoose={(setting) => update(game, { rules: { ...rules, [option]: setting } })}
      />
    </Group>
  ));
}
