// Choosing the order of play by tapping the players in that order.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { ask } from "../engine/queue";
import { edit } from "../game/edits";
import type { GameProps, OpenGame } from "../game/open-game";
import { closeDialog } from "../navigation";
import { data } from "../store";
import { Button, Chip, Dialog, Group, Hint } from "../ui";
import { _ } from "../words";

export const reorder = (game: OpenGame, colours: string[]) => edit(game, (draft) => ask("reorder", { draft, colours }));

export const orderOf = (game: OpenGame) => game.players.value.map(({ colour }) => colour);

/** `order` and `onChange` have the players' colours. */
export function OrderPicker({
  game,
  order,
  onChange,
}: GameProps & { order: string[]; onChange: (order: string[]) => unknown }) {
  const tapped = useSignal<string[]>([]);
  function putNext(colour: string) {
    const earlier = tapped.value.includes(colour) ? [] : tapped.value.filter((other) => order.includes(other));
    tapped.value = [...earlier, colour];
    onChange([...new Set([...tapped.value, ...order])]);
  }
  // The buttons keep their places while the order changes, so that the next tap does not hit another player.
  const place = (colour: string) => data().colours.indexOf(colour);
  const players = [...game.players.value].sort((one, other) => place(one.colour) - place(other.colour));
  return (
    <>
      <Group title={_("Is this the order of play?")}>
        <div class="row">
          {players.map(({ colour, short, name }) => (
            <Chip
              repeats
              key={colour}
              label={short}
              aria-label={name}
              picture={`${colour}-${order.indexOf(colour)}`}
              pressed={tapped.value.includes(colour)}
              data-order={order.indexOf(colour) + 1}
              onTap={() => putNext(colour)}
            />
          ))}
        </div>
      </Group>
      <Hint>{_("If not, tap the players in order.")}</Hint>
    </>
  );
}

/** With recorded turns, the whole order is chosen before they are checked against it. */
export function OrderDialog({ game, suggested = orderOf(game) }: GameProps & { suggested?: string[] }) {
  const [order, setOrder] = useState(suggested);
  const save = (
    <Button class="primary" onTap={() => reorder(game, order).then(closeDialog)}>
      {_("Save")}
    </Button>
  );
  return (
    <Dialog title={_("Change the order")} buttons={save} closeLabel={_("Cancel")}>
      <OrderPicker game={game} order={order} onChange={setOrder} />
    </Dialog>
  );
}
