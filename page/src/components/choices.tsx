// The rows of buttons that Record and Dispute share.

import type { ActionChoice, Selection } from "../engine/calls";
import type { GameProps } from "../game/open-game";
import { data, store } from "../store";
import { Chip, Chips, Group, NamedChips } from "../ui";
import { _ } from "../words";

type Choosing<T> = { chosen?: T | null; onChoose: (choice: T) => unknown };

export const PlayerChips = ({ game, chosen, onChoose }: GameProps & Choosing<number>) =>
  game.players.value.map(({ name, house }, number) => (
    <Chip key={house} label={name} picture={house} pressed={number === chosen} onTap={() => onChoose(number)} />
  ));

export const UNKNOWN_CARD = "?";

type CardProps = GameProps & Choosing<string> & { withUnknown?: boolean };

/** A button for each terrain card of this game. Without `chosen`, they are plain buttons and not switches. */
export const TerrainChips = ({ game, chosen, onChoose, withUnknown }: CardProps) => (
  <div class="row">
    <NamedChips ids={game.view.value.terrain_cards} picture={(card) => card} chosen={chosen} onChoose={onChoose} />
    {withUnknown && (
      <Chip
        class="chip unknown"
        label={UNKNOWN_CARD}
        aria-label={_("Card not known")}
        title={_("Card not known")}
        pressed={chosen ? chosen === UNKNOWN_CARD : undefined}
        onTap={() => onChoose(UNKNOWN_CARD)}
      />
    )}
  </div>
);

export const ActionChips = ({ choices, onChoose }: Choosing<Selection> & { choices: ActionChoice[] }) => (
  <Group title={_("Action")}>
    {choices.map(({ label, picture, selected, pressed, usable }) => (
      <Chip
        key={label}
        label={label}
        picture={picture}
        pressed={pressed}
        title={data().about[selected.tile ?? ""]}
        disabled={!usable}
        onTap={() => onChoose(selected)}
      />
    ))}
  </Group>
);

/** This is off by default, because during a game it amounts to advice. */
export function GainsSwitch({ game }: GameProps) {
  const toggle = () => {
    store.showsGains.value = !store.showsGains.value;
  };
  if (!game.draft.value.cards) return null;
  return (
    <Chips>
      <Chip label={_("Show the gold that each hex gains")} pressed={store.showsGains.value} onTap={toggle} />
    </Chips>
  );
}
