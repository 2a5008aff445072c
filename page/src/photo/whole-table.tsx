// Putting the table that a photo shows into the open game, or into a new one.

import { askWhoPlayed, knownPeople } from "../components/WhoPlayed";
import type { Draft, Picture, Scanned } from "../engine/calls";
import { ask, type Extras } from "../engine/queue";
import { startNextGame } from "../game/games";
import type { GameProps, OpenGame } from "../game/open-game";
import { eveningDate } from "../lib/dates";
import { withoutExtension } from "../lib/files";
import { isSame } from "../lib/objects";
import type { Point } from "../lib/points";
import { go, goToTab } from "../navigation";
import { choose, showToast } from "../ui";
import { _ } from "../words";
import { PhotoPicker } from "./PhotoPicker";
import { openPhoto } from "./reading";
import { setUnderlay } from "./underlay";

export const scanFor = (game: OpenGame) => (picture: Picture, extras: Extras) =>
  ask("scan", { picture, draft: game.draft.value, name: game.name.value, today: eveningDate() }, extras);

interface Destination {
  game: OpenGame;
  draft: Draft;
  /** The people to ask about. It is empty if their colours are known. */
  people: string[];
}

/** The game that the photo goes into, or null if the user wants none. Nothing is replaced without a question. */
export async function destinationOf(game: OpenGame, scanned: Scanned): Promise<Destination | null> {
  if (scanned.similar && !(await isAnotherGame(scanned.similar))) return null;
  const choice = scanned.warning ? await askIfNewGame(scanned.warning) : "replace";
  if (!choice) return null;
  const people = await knownPeople(game);
  if (choice === "new") {
    return { game: await startNextGame(game), draft: { ...scanned.new, date: eveningDate() }, people };
  }
  // Names that came from the previous game stay with their colours, but people may have swapped since.
  const areInherited = isSame(game.inheritedPlayers, game.draft.value.colours);
  game.inheritedPlayers = null;
  const areKnown = scanned.same_players && !areInherited && !scanned.warning;
  return { game, draft: scanned.draft, people: areKnown ? [] : people };
}

const askIfNewGame = (warning: string) =>
  choose(
    _("Is this a new game?"),
    [warning, _("If you replace it, its pieces and the figures that you typed are removed.")],
    {
      new: _("Start a new game"),
      replace: _("Replace this game"),
    },
  );

/** If it is not, this opens the game that has the table already. */
async function isAnotherGame(name: string) {
  const sentence = _("This table looks like that of {name}.", { name: withoutExtension(name) });
  const choice = await choose(_("You may have this game already"), [sentence], {
    open: _("Open that game"),
    both: _("It is another game: count both"),
  });
  if (choice === "open") await go({ game: name });
  return choice === "both";
}

async function enterTable(open: OpenGame, scanned: Scanned, pixels: ImageData) {
  const destination = await destinationOf(open, scanned);
  if (!destination) return;
  const { game, draft, people } = destination;
  await setUnderlay(game, pixels, scanned.corners);
  game.change(draft);
  await goToTab(game, "score");
  askWhoPlayed(game, people);
  showToast(scanned.remark);
}

export function TablePhotoButton({ game, class: style }: GameProps & { class: string }) {
  async function trace(pixels: ImageData, corners: Point[]) {
    await setUnderlay(game, pixels, corners);
    await goToTab(game, "paint");
  }
  const onFile = (file: File) =>
    openPhoto(file, {
      read: scanFor(game),
      use: (scanned, pixels) => enterTable(game, scanned, pixels),
      trace: game.hasBoard.value ? trace : undefined,
    });
  return <PhotoPicker label={_("Take a photo")} class={style} onFile={onFile} />;
}
