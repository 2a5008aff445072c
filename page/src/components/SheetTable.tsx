// The score sheet. Tapping a figure says why it was earned.

import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Figure, Sheet, SheetColumn } from "../engine/calls";
import { Button } from "../ui/Button";
import { Drawing } from "../ui/pictures";
import { _ } from "../words";

/** Gold that is unknown is null. */
const amount = (gold: number | null) => gold ?? "?";

/** The figure that the user has tapped. It is forgotten when the sheet changes. */
export function useChosenFigure(sheet: Sheet | null) {
  const chosen = useSignal<{ sheet: Sheet | null; figure: Figure } | null>(null);
  const figure = chosen.value?.sheet === sheet ? chosen.value?.figure : undefined;
  const toggle = (tapped: Figure) => {
    chosen.value = tapped === figure ? null : { sheet, figure: tapped };
  };
  return { figure, toggle };
}

export type ChosenFigure = ReturnType<typeof useChosenFigure>;

interface Props {
  sheet: Sheet;
  players: SheetColumn[];
  chosen: ChosenFigure;
  isStale?: boolean;
}

export function SheetTable({ sheet, players, chosen, isStale }: Props) {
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
          {isStale ? <th class="wrong">{_("Out of date")}</th> : <th>{_("Gold")}</th>}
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
