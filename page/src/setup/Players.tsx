// The list of players, with their names, their order and their colours.

import { useState } from "preact/hooks";
import { ask } from "../engine/queue";
import { edit } from "../game/edits";
import type { GameProps, OpenGame, Player } from "../game/open-game";
import { openDialog } from "../navigation";
import { data } from "../store";
import { Button, Drawing, Field, Group, IconButton, NamedChips } from "../ui";
import { _ } from "../words";
import { OrderDialog, orderOf, reorder } from "./Order";

export const removePlayer = (game: OpenGame, colour: string) =>
  edit(game, (draft) => ask("remove_player", { draft, colour }));

export function PlayerList({ game }: GameProps) {
  const players = game.players.value;
  return (
    <Group title={_("Players, in turn order")}>
      {players.map((player, number) => (
        <PlayerRow key={player.colour} game={game} player={player} number={number} />
      ))}
      {players.length < data().most_players && (
        <Button onTap={() => edit(game, (draft) => ask("add_player", { draft }))}>{_("Add a player")}</Button>
      )}
      {game.isLog.value && (
        <Button onTap={() => openDialog(<OrderDialog game={game} />)}>{_("Change the order")}</Button>
      )}
    </Group>
  );
}

const scrollIntoView = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: "nearest" });
};

function PlayerRow({ game, player: { name, colour, house }, number }: GameProps & { player: Player; number: number }) {
  const [isOpen, setOpen] = useState(false);
  const colourLabel = _("Colour of {name}", { name });

  function recolour(new_colour: string) {
    setOpen(false);
    return edit(game, (draft) => ask("recolour", { draft, colour, new_colour }));
  }
  function moveEarlier() {
    const order = orderOf(game).filter((other) => other !== colour);
    order.splice(number - 1, 0, colour);
    return reorder(game, order);
  }

  return (
    <div class="player">
      <Button class="icon" aria-label={colourLabel} aria-expanded={isOpen} onTap={() => setOpen(!isOpen)}>
        <Drawing id={house} />
      </Button>
      <Field
        label={_("Name of player {number}", { number: number + 1 })}
        value={name}
        maxLength={100}
        autocapitalize="words"
        onCommit={(typed) => edit(game, (draft) => ask("rename", { draft, colour, typed }))}
      />
      {!game.isLog.value && (
        <IconButton icon="up" label={_("Move {name} earlier", { name })} disabled={number === 0} onTap={moveEarlier} />
      )}
      <IconButton
        icon="close"
        label={_("Remove {name}", { name })}
        disabled={game.players.value.length <= data().fewest_players}
        onTap={() => removePlayer(game, colour)}
      />
      {isOpen && (
        <fieldset id="palette" class="chips" aria-label={colourLabel} ref={scrollIntoView}>
          <NamedChips
            ids={data().colours}
            picture={(other) => `${other}-${number}`}
            chosen={colour}
            onChoose={recolour}
          />
        </fieldset>
      )}
    </div>
  );
}
