// The layout of a game's screens: the board and its toolbar, a panel that scrolls, and buttons that stay in view.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ZoomButtons } from "../board/GameBoard";
import { afterEdits } from "../game/edits";
import type { GameProps } from "../game/open-game";
import { isTyping, useKeys } from "../lib/keys";
import { useNews } from "../lib/taps";
import type { Undoable } from "../lib/undo";
import { IconButton, showToast } from "../ui";
import { _ } from "../words";
import { errorTexts } from "./Notices";
import { Stepper } from "./Stepper";

interface ScreenProps extends GameProps {
  name: string;
  board?: ComponentChildren;
  /** This is shown in place of the board. */
  stage?: ComponentChildren;
  /** More buttons for the toolbar. */
  tools?: ComponentChildren;
  /** The screen's main buttons. */
  actions?: ComponentChildren;
  /** This leaves more room for the text. It is for a board that is only looked at. */
  smallBoard?: boolean;
  history?: Undoable;
  hasStepper?: boolean;
  /** When this value changes, the panel scrolls to its top, where there is something new to read. */
  news?: unknown;
  children: ComponentChildren;
}

export function Screen(props: ScreenProps) {
  const { game, name, board, stage, tools, actions, history = game, hasStepper = true, children } = props;
  const panel = useRef<HTMLDivElement>(null);
  const news = JSON.stringify(props.news ?? null);
  useNews(news);
  useLayoutEffect(() => {
    // While the user is typing, any errors that are up there come to them instead.
    if (isTyping()) showToast(errorTexts(game).join(" "));
    else panel.current?.scrollTo(0, 0);
  }, [news]);

  const undo = () => afterEdits(() => history.undo());
  const redo = () => afterEdits(() => history.redo());
  useKeys((key, event) => {
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });

  const classes = [stage && "arranging", props.smallBoard && "small-board", game.isStale.value && "stale"];
  return (
    <main id={`${name}-screen`} class={classes.filter(Boolean).join(" ")}>
      <section id="stage">
        {!stage && board}
        <div id="tools">
          {stage}
          <div class="toolbar">
            {!stage && <ZoomButtons game={game} />}
            <span class="gap" />
            {tools}
            <IconButton repeats icon="undo" label={_("Undo")} disabled={!history.canUndo} onTap={undo} />
            <IconButton repeats icon="redo" label={_("Redo")} disabled={!history.canRedo} onTap={redo} />
          </div>
        </div>
      </section>
      <section id="side">
        <div id="panel" ref={panel}>
          <div class="stack">{children}</div>
        </div>
        {actions && <div id="actions">{actions}</div>}
        {hasStepper && game.isLog.value && <Stepper game={game} />}
      </section>
    </main>
  );
}
