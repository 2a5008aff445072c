// The game's errors, warnings and notes, and the referee's verdict.

import type { Notice, Verdict } from "../engine/calls";
import { update } from "../game/draft";
import type { GameProps, OpenGame } from "../game/open-game";
import { goToTab } from "../navigation";
import { store } from "../store";
import { Button, Paragraphs } from "../ui";
import { _ } from "../words";

const errorsOf = (game: OpenGame) => game.view.value.notices.filter(({ error }) => error);

export const errorTexts = (game: OpenGame) => errorsOf(game).map(({ text }) => text);

/** The errors, which belong at the top of a screen. */
export const Errors = ({ game }: GameProps) => (
  <div id="notices" class="stack">
    {errorsOf(game).map((notice) => (
      <NoticeBox key={notice.text} game={game} notice={notice} />
    ))}
  </div>
);

/** The warnings and notes, which belong further down. */
export const Notes = ({ game }: GameProps) => (
  <div id="notes" class="stack">
    {game.note.value && <p class="notice">{game.note.value}</p>}
    {game.view.value.notices
      .filter(({ error }) => !error)
      .map((notice) => (
        <NoticeBox key={notice.text} game={game} notice={notice} />
      ))}
  </div>
);

function NoticeBox({ game, notice: { text, error, turn, clear } }: GameProps & { notice: Notice }) {
  const showsThatTurn = store.screen.value === "record" && turn === game.view.value.step;
  const goToTurn = () => {
    game.cursor.value = { step: turn };
    goToTab(game, "record");
  };
  return (
    <div class={error ? "notice bad" : "notice"}>
      <p>{text}</p>
      {turn !== null && !showsThatTurn && <Button onTap={goToTurn}>{_("Go to that turn")}</Button>}
      {clear && <Button onTap={() => update(game, { [clear.key]: {} })}>{clear.label}</Button>}
    </div>
  );
}

export function VerdictBox({ legal, subject, headline, details = [] }: Partial<Verdict>) {
  const tone = legal ? "good" : legal === false && "bad";
  return (
    <div id="verdict" class={`notice ${tone || ""}`} role="status">
      {subject && <p class="subject">{subject}</p>}
      <strong>{headline}</strong>
      <Paragraphs texts={details} />
    </div>
  );
}
