// Choosing the four sections of the board, and turning them.

import type { DraftBoard } from "../engine/calls";
import { hasTypedTotals, update } from "../game/draft";
import type { GameProps, OpenGame } from "../game/open-game";
import { isOffered } from "../game/preferences";
import { getOwn, toggled } from "../lib/objects";
import { data, nameOf } from "../store";
import { Artwork, Button, confirm, Drawing, Group, Hint, IconButton, showToast } from "../ui";
import { _ } from "../words";
import { changeChoice } from "./follow";

const THUMBNAIL_MARGIN = 22;

const sectionsOf = (game: OpenGame) => game.draft.value.board.sections ?? [];
const isTurned = (game: OpenGame, section: string) => game.draft.value.board.rotated?.includes(section) ?? false;
const isOwn = (game: OpenGame, section: string) => Object.hasOwn(game.view.value.custom, section);
const sectionName = (game: OpenGame, section: string) => (isOwn(game, section) ? section : nameOf(section));

export const withoutSection = (board: DraftBoard, section: string): DraftBoard => ({
  ...board,
  sections: board.sections?.map((other) => (other === section ? null : other)),
  rotated: board.rotated?.filter((other) => other !== section),
});

const removeSection = (game: OpenGame, section: string) =>
  changeChoice(game, ({ board }) => ({ board: withoutSection(board, section) }));

const turnSection = (game: OpenGame, section: string) =>
  changeChoice(game, ({ board }) => {
    const turned = toggled(board.rotated ?? [], section);
    const place = (name: string) => board.sections?.indexOf(name) ?? 0;
    return { board: { ...board, rotated: turned.sort((one, other) => place(one) - place(other)) } };
  });

/** Put a section in the first empty slot. */
async function addSection(game: OpenGame, section: string) {
  const free = sectionsOf(game).indexOf(null);
  if (free < 0) return showToast(_("All four places are taken. Remove a section first."));
  const hadTotals = hasTypedTotals(game.draft.value);
  if (hadTotals && !(await confirm(_("With a board, the gold is counted from its pieces. Remove the totals?")))) return;
  const { board, result } = game.draft.value;
  const sections = sectionsOf(game).map((other, place) => (place === free ? section : other));
  update(game, { board: { ...board, sections }, result: hadTotals ? {} : result });
}

function Thumbnail({ game, section }: GameProps & { section: string }) {
  const [width, height] = data().geometry.size;
  const thumbnails = getOwn(game.view.value.custom, section)?.thumbnails ?? getOwn(data().thumbnails, section);
  const box = [
    THUMBNAIL_MARGIN,
    THUMBNAIL_MARGIN,
    width / 2 - THUMBNAIL_MARGIN + 11,
    height / 2 - THUMBNAIL_MARGIN + 7,
  ];
  return (
    <svg viewBox={box.join(" ")} aria-hidden="true">
      <Artwork markup={thumbnails?.[Number(isTurned(game, section))] ?? ""} />
    </svg>
  );
}

export function SectionPicker({ game }: GameProps) {
  const isChosen = (section: string) => sectionsOf(game).includes(section);
  const offered = Object.keys({ ...data().thumbnails, ...game.view.value.custom }).filter(
    (section) => isOwn(game, section) || isOffered(game, section) || isChosen(section),
  );
  return (
    <>
      <Group title={_("Sections")}>
        <div class="sections">
          {offered.map((section) => (
            <Button
              key={section}
              aria-pressed={isChosen(section)}
              onTap={() => (isChosen(section) ? removeSection : addSection)(game, section)}
            >
              <Thumbnail game={game} section={section} />
              <span>
                <Drawing id={isOwn(game, section) ? "other-land" : section} />
                {sectionName(game, section)}
              </span>
            </Button>
          ))}
        </div>
      </Group>
      <Hint>{_("Pick four, starting at the top left. Tap one on the board to turn it.")}</Hint>
    </>
  );
}

/** The board as four slots, each with its section or still empty. */
export function SectionSlots({ game }: GameProps) {
  const next = sectionsOf(game).indexOf(null);
  return (
    <div class="slots">
      {sectionsOf(game).map((section, place) =>
        section ? (
          <Slot game={game} section={section} />
        ) : (
          <div class={place === next ? "slot empty next" : "slot empty"}>{data().sectors[place]}</div>
        ),
      )}
    </div>
  );
}

function Slot({ game, section }: GameProps & { section: string }) {
  const name = sectionName(game, section);
  const turned = isTurned(game, section);
  return (
    <div class="slot">
      <Button
        aria-label={_("Turn {section}", { section: name })}
        aria-pressed={turned}
        onTap={() => turnSection(game, section)}
      >
        <Thumbnail game={game} section={section} />
        <span>{turned ? _("{section}, turned", { section: name }) : name}</span>
      </Button>
      <IconButton icon="close" label={_("Remove {name}", { name })} onTap={() => removeSection(game, section)} />
    </div>
  );
}
