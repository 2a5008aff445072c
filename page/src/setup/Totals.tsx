// A game of which only the totals were written down. It has no Score screen, so what that offers is here too.

import { DateAndCounting, LeftOutNotice, NextGameButton } from "../components/Counting";
import { PlayerNumbers } from "../components/PlayerNumbers";
import { Sharing } from "../components/Sharing";
import { update } from "../game/draft";
import type { GameProps, Player } from "../game/open-game";
import { getOwn, withEntry } from "../lib/objects";
import { Group, Hint } from "../ui";
import { _ } from "../words";

/** The fields are offered until a section is picked. */
export function Totals({ game }: GameProps) {
  const { board, result } = game.draft.value;
  const { totals_only, sheet } = game.view.value;
  if (!board.sections || board.sections.some(Boolean)) return null;

  // A file may give the gold item by item.
  function totalOf(key: string) {
    const claim = getOwn(result, key);
    return typeof claim === "object" ? claim.total : claim;
  }
  function setTotal({ key }: Player, total: number | null) {
    const claim = getOwn(result, key);
    const changed = typeof claim === "object" ? withEntry(claim, "total", total) : total;
    update(game, { result: withEntry(result, key, changed) });
  }

  return (
    <>
      <Group title={_("Only the totals")} folded={Object.keys(result).length === 0}>
        <PlayerNumbers
          game={game}
          showsNames
          label={(name) => `${_("Total")}, ${name}`}
          value={totalOf}
          onCommit={setTotal}
        />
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
