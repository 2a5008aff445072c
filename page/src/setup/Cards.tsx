// Choosing a game's cards and tasks.

import { update } from "../game/draft";
import type { GameProps } from "../game/open-game";
import { isOffered } from "../game/preferences";
import { data, nameOf } from "../store";
import { Chip, choose, Group, NamedChips } from "../ui";
import { _ } from "../words";
import { changeChoice } from "./follow";

export function CardPicker({ game, title, kind }: GameProps & { title: string; kind: "cards" | "tasks" }) {
  const offered = data()[kind].filter((card) => isOffered(game, card));
  const chosen = game.draft.value[kind] ?? [];
  // Until the board is complete, the number of its tasks is not known.
  const tasksDue = game.hasBoard.value && game.view.value.tasks_due;
  const most = kind === "cards" ? data().cards_in_play : tasksDue || Infinity;

  const replace = (old: string, ...replacement: string[]) =>
    changeChoice(game, (draft) => {
      const cards = (draft[kind] ?? []).flatMap((card) => (card === old ? replacement : card));
      return { [kind]: cards.length ? cards : null };
    });

  async function toggle(card: string) {
    if (chosen.includes(card)) return replace(card);
    if (chosen.length < most) return update(game, { [kind]: [...chosen, card] });
    const labels = Object.fromEntries(chosen.map((other) => [other, nameOf(other)]));
    const old = await choose(_("Which card does {card} replace?", { card: nameOf(card) }), [], labels, { alike: true });
    return old && replace(old, card);
  }

  if (!offered.length) return null;
  return (
    <Group title={title}>
      <div class="cards">
        {offered.map((card) => (
          <Chip
            key={card}
            label={nameOf(card)}
            aria-label={nameOf(card)}
            title={data().about[card]}
            pressed={chosen.includes(card)}
            data-order={chosen.indexOf(card) + 1 || undefined}
            onTap={() => toggle(card)}
          />
        ))}
      </div>
    </Group>
  );
}

/** The terrain that the Scouts card pays for. */
export function ScoutsPicker({ game }: GameProps) {
  const { cards, scouts } = game.draft.value;
  if (!cards?.includes("scouts")) return null;
  return (
    <Group title={_("Terrain removed for Scouts")}>
      <NamedChips
        ids={data().scout_terrains}
        picture={(terrain) => terrain}
        chosen={scouts ?? null}
        onChoose={(scouts) => update(game, { scouts })}
      />
    </Group>
  );
}
