// A game of which only the totals were written down. It has no Score screen, so what that offers is here too.

import { DateAndCounting, LeftOutNotice, NextGameButton } from "../components/Counting";
import { NumberField } from "../components/Field";
import { Group, Hint } from "../components/layout";
import { Drawing } from "../components/pictures";
import { Sharing } from "../components/Sharing";
import { update } from "../game/draft";
import type { GameProps, Player } from "../game/open-game";
import { getOwn, withEntry } from "../lib/objects";
import { _ } from "../store";

/** The fields are offered until a section is picked. */
export function Totals({ game }: GameProps) {
  const { board, result } = game.draft.value;
  const { totals_only, sheet } = game.view.value;
  if (!board.sections || board.sections.some(Boolean)) return null;
  return (
    <>
      <Group title={_("Only the totals")} folded={Object.keys(result).length === 0}>
        {game.players.value.map((player) => (
          <TotalField key={player.colour} game={game} player={player} />
        ))}
        {totals_only ? (
          <p class="announcement">{sheet?.announcement}</p>
        ) : (
          <Hint>{_("With a total for every player, the game counts without a board.")}</Hint>
        )}
      </Group>
      {totals_only && (
        <>
          <LeftOutNotice game={game} />
          <DateAndCounting game={game} />
          <NextGameButton game={game} />
          <Sharing game={game} />
        </>
      )}
    </>
  );
}

function TotalField({ game, player: { key, name, house } }: GameProps & { player: Player }) {
  const { result } = game.draft.value;
  const claim = getOwn(result, key); // A file may give the gold item by item.
  const setTotal = (total: number | null) =>
    update(game, {
      result: withEntry(result, key, typeof claim === "object" ? withEntry(claim, "total", total) : total),
    });
  return (
    <div class="hand named">
      <Drawing id={house} />
      <bdi>{name}</bdi>
      <NumberField
        label={`${_("Total")}, ${name}`}
        value={typeof claim === "object" ? claim.total : claim}
        onCommit={setTotal}
      />
    </div>
  );
}
