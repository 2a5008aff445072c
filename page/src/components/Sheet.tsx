// The open game's winner and score sheet.

import type { GameProps } from "../game/open-game";
import { Hint } from "../ui";
import { _ } from "../words";
import { type ChosenFigure, SheetTable } from "./SheetTable";

export function Announcement({ game }: GameProps) {
  const { sheet } = game.view.value;
  if (!game.draft.value.cards) return <Hint>{_("Only the castles are counted until the cards are chosen.")}</Hint>;
  return sheet && <p class="announcement">{sheet.announcement}</p>;
}

export function ScoreSheet({ game, chosen }: GameProps & { chosen: ChosenFigure }) {
  const { sheet, players } = game.view.value;
  if (!sheet) return <Hint>{_("There is no score until the problem above is fixed.")}</Hint>;
  return <SheetTable sheet={sheet} players={players} chosen={chosen} isStale={game.isStale.value} />;
}
