// A review of a game. The page and the replay both show it, so it gets everything as properties.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { ChartImage } from "../components/ChartImage";
import { SheetTable, useChosenFigure } from "../components/SheetTable";
import { TurnSlider } from "../components/TurnSlider";
import type { ComparedTurn, Geometry, ReviewView } from "../engine/calls";
import { Button } from "../ui/Button";
import { Hint, Paragraphs } from "../ui/layout";
import { Drawing } from "../ui/pictures";
import { _ } from "../words";
import { Diagram } from "./Diagram";

interface Props {
  review: ReviewView;
  geometry: Geometry;
}

export function Review({ review, geometry }: Props) {
  const { turns, largest_misses, lead, last_turns, chart, sheet, players } = review;
  const [first = 1, last = 1] = [turns[0]?.number, turns[turns.length - 1]?.number];
  const shown = useSignal(largest_misses[0] ?? first);
  const turnNumbered = (number: number) => turns.find((turn) => turn.number === number);
  const turn = turnNumbered(shown.value);
  const section = useRef<HTMLElement>(null);
  const chosen = useChosenFigure(sheet);

  function show(number: number) {
    shown.value = number;
    section.current?.scrollIntoView({ block: "start" });
  }

  return (
    <div id="review" class="stack">
      <p class="announcement">{review.outcome}</p>
      {review.warnings.map((warning) => (
        <p class="notice">{warning}</p>
      ))}
      {lead && <p>{lead}</p>}
      <Missed {...review} />
      <Hint>{review.caveats.join(" ")}</Hint>
      {largest_misses.map(turnNumbered).map(
        (miss) =>
          miss && (
            <Button class="miss" onTap={() => show(miss.number)}>
              <span>{miss.heading}</span>
              <b>{_("{gold} missed", { gold: miss.missed })}</b>
            </Button>
          ),
      )}
      {last_turns.length > 0 && <h2>{_("Each player's last turn, with all other turns as they were played:")}</h2>}
      <Paragraphs texts={last_turns} />
      <section id="turn" ref={section}>
        <TurnSlider first={first} last={last} wanted={shown.value} shown={shown.value} onStep={show} />
        {turn && <Turn turn={turn} ground={review.ground} geometry={geometry} />}
      </section>
      {chart && <ChartImage markup={chart} />}
      <SheetTable sheet={sheet} players={players} chosen={chosen} />
    </div>
  );
}

const Missed = ({ players, missed, sheet }: ReviewView) => (
  <table id="missed">
    <thead>
      <tr>
        <td />
        <th scope="col">{_("Total")}</th>
        <th scope="col">{_("Missed gold")}</th>
      </tr>
    </thead>
    <tbody>
      {players.map(({ name, colour }, seat) => (
        <tr key={colour}>
          <th scope="row">
            <Drawing id={`${colour}-${seat}`} /> <bdi>{name}</bdi>
          </th>
          <td>{sheet.rows[0]?.figures[seat]?.gold}</td>
          <td>{missed[seat]}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

const Turn = ({ turn, ...board }: { turn: ComparedTurn; ground: string; geometry: Geometry }) => (
  <>
    <h3 aria-live="polite">{turn.heading}</h3>
    <div class="diagrams">
      <Diagram picture={turn.played} {...board} />
      {turn.best ? (
        <Diagram picture={turn.best} {...board} />
      ) : (
        <p>{turn.is_proven ? _("No turn gains more.") : _("No turn that gains more was found.")}</p>
      )}
    </div>
  </>
);
