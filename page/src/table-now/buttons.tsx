// The buttons that photograph or paint the table as it is now.

import type { Draft, Mismatch, ReadTable, Scanned } from "../engine/calls";
import { ask, request } from "../engine/queue";
import { startNextGame } from "../game/games";
import type { GameProps, OpenGame } from "../game/open-game";
import { goToTab } from "../navigation";
import { PhotoPicker } from "../photo/PhotoPicker";
import { openPhoto } from "../photo/reading";
import { destinationOf, scanFor } from "../photo/whole-table";
import { Button, choose, Icon } from "../ui";
import { _ } from "../words";
import { type Painting, TableNow } from "./table-now";

function takePhoto(game: OpenGame, file: File): Promise<void> {
  if (!game.hasBoard.value) return openPhoto(file, { read: scanFor(game), use: (scanned) => startFrom(game, scanned) });
  return openPhoto(file, {
    read: (picture, extras) => ask("scan_table_now", { picture, draft: game.draft.value }, extras),
    use: (reading) => goOnFrom(game, reading, file),
  });
}

/** The first photo of a game also gives it the board and the colours. */
async function startFrom(open: OpenGame, scanned: Scanned) {
  const destination = await destinationOf(open, scanned);
  if (!destination) return;
  const { game, draft: table, people } = destination;
  const setUp = await request("before_the_first_round", { table });
  await goToTab(game, "record");
  game.change(setUp);
  game.tableNow.value = new TableNow(table, { fromPhoto: true, people });
}

async function goOnFrom(game: OpenGame, reading: ReadTable | Mismatch, file: File) {
  if ("table" in reading) {
    game.tableNow.value = new TableNow(reading.table, {
      fromPhoto: true,
      people: game.tableNow.value?.circumstances.people,
    });
    return;
  }
  const labels: Record<string, string> = reading.is_another_board ? { new: _("Start a new game") } : {};
  if (await choose(reading.headline, [reading.advice], labels)) await takePhoto(await startNextGame(game), file);
}

/** Start from the table that was photographed or painted, or else from the game's last position. */
export async function startPainting(game: OpenGame, painting: Painting, from?: Draft) {
  const { table } = await request("show_table", { draft: game.draft.value, table: from });
  game.tableNow.value = new TableNow(table, { painting, people: game.tableNow.value?.circumstances.people });
}

export const TableNowPicker = ({ game, label, class: style }: GameProps & { label: string; class?: string }) => (
  <PhotoPicker label={label} class={style} onFile={(file) => takePhoto(game, file)} />
);

export const TableNowTool = ({ game }: GameProps) => (
  <TableNowPicker game={game} label={_("Take a photo")} class="icon" />
);

export const WatchButton = ({ game }: GameProps) =>
  !game.view.value.final && (
    <Button onTap={() => goToTab(game, "watch")}>
      <Icon name="watch" />
      {_("Watch the table")}
    </Button>
  );

export function TableNowButtons({ game }: GameProps) {
  const colour = game.players.value[game.view.value.record.next?.player ?? 0]?.colour;
  return (
    <div id="table-now">
      <TableNowPicker game={game} label={_("Photo of the table now")} />
      <Button onTap={() => startPainting(game, { colour })}>{_("Paint the table now")}</Button>
      <WatchButton game={game} />
    </div>
  );
}
