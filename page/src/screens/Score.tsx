// The Score screen. It asks for whatever the score still lacks, and then shows the sheet.

import { GameBoard } from "../board/GameBoard";
import { Chart } from "../components/Chart";
import { LeftOutNotice, NextGameButton, StoppedSwitch } from "../components/Counting";
import { EarnedGold } from "../components/EarnedGold";
import { Errors, errorTexts, Notes } from "../components/Notices";
import { Screen } from "../components/Screen";
import { Sharing } from "../components/Sharing";
import { Announcement, ScoreSheet } from "../components/Sheet";
import { useChosenFigure } from "../components/SheetTable";
import { WhoPlayedButton } from "../components/WhoPlayed";
import type { GameProps } from "../game/open-game";
import { isLeftOut } from "../game/preferences";
import { goToTab } from "../navigation";
import { DoubtCard } from "../photo/DoubtCard";
import { PhotoControls } from "../photo/underlay";
import { CardPicker, ScoutsPicker } from "../setup/Cards";
import { ExpansionPicker } from "../setup/Expansions";
import { data, store } from "../store";
import { Button, Hint } from "../ui";
import { _ } from "../words";

export function Score({ game }: GameProps) {
  const { cards, tasks, scouts } = game.draft.value;
  const { doubts, sheet, chart, final, tasks_due, lacks_names } = game.view.value;
  const chosen = useChosenFigure(game.view.value.sheet);
  const needsCards = (cards?.length ?? 0) < data().cards_in_play;
  const needsTasks = (tasks?.length ?? 0) < tasks_due;
  const doubt = needsCards ? null : doubts;
  const leftOut = isLeftOut(game.name.value);
  const isSettled = !needsCards && !doubt && !leftOut;
  const lacksNames = lacks_names && (final || game.underlay.value !== null);
  const asksForNames = isSettled && (lacksNames || store.unconfirmed.value.includes(game.name.value));

  const scene = { lit: chosen.figure?.hexes, doubted: doubts?.hexes, marked: doubt ? [doubt.first] : [] };
  const board = <GameBoard game={game} scene={scene} veiled={Boolean(chosen.figure)} showsPhoto />;
  const review = chart && <Button onTap={() => goToTab(game, "review")}>{_("Review the game")}</Button>;
  const offersReview = isSettled && final && !asksForNames;
  const actions = (asksForNames || (isSettled && final)) && (
    <>
      {asksForNames && <WhoPlayedButton game={game} primary />}
      {offersReview && review}
      {final && <NextGameButton game={game} />}
    </>
  );
  const news = [errorTexts(game), needsCards, needsTasks, doubt?.first, leftOut];
  return (
    <Screen game={game} name="score" board={board} actions={actions} smallBoard news={news}>
      <LeftOutNotice game={game} />
      {game.tableNow.value && (
        <div class="notice bad">
          <p>{_("This score leaves out the latest table, whose turns have not been added yet.")}</p>
          <Button onTap={() => goToTab(game, "record")}>{_("Go to that table")}</Button>
        </div>
      )}
      <Errors game={game} />
      {needsCards && <CardPicker game={game} title={_("Tap the three cards of this game")} kind="cards" />}
      {!scouts && <ScoutsPicker game={game} />}
      {needsTasks && <CardPicker game={game} title={_("Tap the tasks of this game")} kind="tasks" />}
      {doubt && <DoubtCard game={game} doubts={doubt} />}
      <Announcement game={game} />
      <ScoreSheet game={game} chosen={chosen} />
      {sheet && <Hint>{_("Tap a figure to see the hexes that earned it.")}</Hint>}
      {!asksForNames && <WhoPlayedButton game={game} />}
      <Notes game={game} />
      {!offersReview && review}
      {chart && <Chart markup={chart} />}
      <EarnedGold game={game} />
      {needsCards && <ExpansionPicker game={game} />}
      <PhotoControls game={game} />
      <StoppedSwitch game={game} />
      {final && !isSettled && <NextGameButton game={game} />}
      <Sharing game={game} />
    </Screen>
  );
}
