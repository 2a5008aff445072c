// The score sheet. Tapping a figure lights the hexes that earned it, and says why.

import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Figure, Sheet } from "../engine/calls";
import type { GameProps, OpenGame } from "../game/open-game";
import { _ } from "../store";
import { Button, Drawing, Hint } from "../ui";

/** Gold that is unknown is null. */
const amount = (gold: number | null) => gold ?? "?";

/** The figure that the user has tapped. It is forgotten when the sheet changes. */
export function useChosenFigure(game: OpenGame) {
  const chosen = useSignal<{ sheet: Sheet | null; figure: Figure } | null>(null);
  const { sheet } = game.view.value;
  const figure = chosen.value?.sheet === sheet ? chosen.value?.figure : undefined;
  const toggle = (tapped: Figure) => {
    chosen.value = tapped === figure ? null : { sheet, figure: tapped };
  };
  return { figure, toggle };
}

export function Announcement({ game }: GameProps) {
  const { sheet } = game.view.value;
  if (!game.draft.value.cards) return <Hint>{_("Only the castles are counted until the cards are chosen.")}</Hint>;
  return sheet && <p class="announcement">{sheet.announcement}</p>;
}

export function ScoreSheet({ game, chosen }: GameProps & { chosen: ReturnType<typeof useChosenFigure> }) {
  const { sheet, players } = game.view.value;
  if (!sheet) return <Hint>{_("There is no score until the problem above is fixed.")}</Hint>;

  const cell = (label: string, figure: Figure, player: number) => (
    <td>
      <Button
        repeats
        class={figure.rank === 1 ? "best" : figure.gold === 0 ? "zero" : undefined}
        aria-label={`${label}, ${players[player]?.name}: ${amount(figure.gold)}`}
        aria-pressed={figure === chosen.figure}
        onTap={() => chosen.toggle(figure)}
      >
        {amount(figure.gold)}
      </Button>
    </td>
  );
  return (
    <table id="sheet">
      <thead>
        <tr>
          {game.isStale.value ? <th class="wrong">{_("Out of date")}</th> : <th>{_("Gold")}</th>}
          {players.map(({ name, short, colour }, number) => (
            <th key={colour} scope="col" title={name}>
              <Drawing id={`${colour}-${number}`} />
              <bdi>{short}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sheet.rows.map(({ label, figures }, index) => (
          <Fragment key={label}>
            <tr class={index === 0 ? "total" : undefined}>
              <th scope="row">{label}</th>
              {figures.map((figure, player) => cell(label, figure, player))}
            </tr>
            {chosen.figure && figures.includes(chosen.figure) && (
              <Reasons figure={chosen.figure} columns={figures.length + 1} />
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Reasons({ figure, columns }: { figure: Figure; columns: number }) {
  const row = useRef<HTMLTableRowElement>(null);
  useLayoutEffect(() => {
    row.current?.scrollIntoView({ block: "nearest" });
  }, [figure]);
  return (
    <tr id="reasons" ref={row}>
      <td colSpan={columns}>
        <ul aria-live="polite">
          {figure.reasons.map(({ gold, text }) => (
            <li>
              <b>{gold !== null && gold > 0 ? `+${gold}` : amount(gold)}</b>
              <span>{text}</span>
            </li>
          ))}
        </ul>
      </td>
    </tr>
  );
}
