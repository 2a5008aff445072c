import type { ComponentProps } from "preact";
import type { GameProps, Player } from "../game/open-game";
import { Drawing, NumberField } from "../ui";

type Props = GameProps &
  Omit<ComponentProps<typeof NumberField>, "label" | "value" | "onCommit"> & {
    label: (name: string) => string;
    value: (key: string) => number | undefined;
    onCommit: (player: Player, number: number | null) => unknown;
    showsNames?: boolean;
  };

/** A field for a number beside each player's house. */
export const PlayerNumbers = ({ game, label, value, onCommit, showsNames, ...attributes }: Props) =>
  game.players.value.map((player) => (
    <div key={player.colour} class={showsNames ? "hand named" : "hand"}>
      <Drawing id={player.house} />
      {showsNames && <bdi>{player.name}</bdi>}
      <NumberField
        label={label(player.name)}
        value={value(player.key)}
        onCommit={(number) => onCommit(player, number)}
        {...attributes}
      />
    </div>
  ));
