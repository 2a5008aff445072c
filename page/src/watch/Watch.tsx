// The screen that watches the table: a viewfinder, and then the turn and the gold, large enough to read from a seat.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { GameBoard } from "../board/GameBoard";
import { VerdictBox } from "../components/Notices";
import type { Watching } from "../engine/calls";
import type { GameProps } from "../game/open-game";
import { useNews } from "../lib/taps";
import { goToTab } from "../navigation";
import { CardPicker } from "../setup/Cards";
import { data, nameOf, store } from "../store";
import { TableNowPicker } from "../table-now/buttons";
import { Button, Chip, Chips, choose, Drawing, Hint, Paragraphs } from "../ui";
import { _ } from "../words";
import { type CameraState, useCamera } from "./camera";
import { beep } from "./sound";
import { TableWatch } from "./table-watch";

type WatchProps = GameProps & { watch: TableWatch };

export function Watch({ game }: GameProps) {
  const video = useRef<HTMLVideoElement>(null);
  const watch = useMemo(() => new TableWatch(game), []);
  const isPaused = useSignal(false);
  const camera = useCamera(video, !isPaused.value);
  useEffect(() => (camera.isOn && video.current ? watch.run(video.current) : undefined), [camera.isOn]);

  const watching = watch.watching.value;
  const { cards } = game.draft.value;
  useEffect(() => void (watching && watch.refresh()), [cards?.join(), data().language]);

  const fault = watching?.fault;
  useNews(fault?.headline ?? "");
  useEffect(() => void (fault && store.warnsAloud.value && beep()), [fault?.headline]);

  const obstacle = whyNoCamera(camera.state);
  const advice = isPaused.value ? _("Paused. Turns that are played now are worked out later.") : watch.advice.value;
  const showsBoard = watching && game.hasBoard.value && (isPaused.value || !advice);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [fault?.headline, watching?.headline, advice]);
  const togglePause = () => {
    isPaused.value = !isPaused.value;
  };
  async function stop() {
    if (await watch.askForConsent()) await goToTab(game, watching?.players.length ? "score" : "record");
  }
  return (
    <main id="watch-screen" class={showsBoard ? "small-board" : "aiming"}>
      <section id="stage" hidden={Boolean(obstacle)}>
        {showsBoard && <GameBoard game={game} scene={watching.scene} onTap={(hex) => correct(watch, hex)} />}
        <video ref={video} autoplay muted playsInline aria-label={_("What the camera sees")} hidden={isPaused.value} />
      </section>
      <section id="side">
        <div id="panel" ref={panel}>
          <div class="stack">
            {obstacle ? (
              <NoCamera game={game} reason={obstacle} onRetry={camera.state === "insecure" ? null : camera.retry} />
            ) : (
              <Status game={game} watch={watch} advice={advice} />
            )}
          </div>
        </div>
        <div id="actions">
          {fault && <Button onTap={() => watch.letStand()}>{_("The table let it stand")}</Button>}
          {watch.needsConsent && <Button onTap={() => watch.askForConsent()}>{_("Save…")}</Button>}
          {!obstacle && <Button onTap={togglePause}>{isPaused.value ? _("Go on") : _("Pause")}</Button>}
          <Button onTap={stop}>{obstacle ? _("Close") : _("Stop watching")}</Button>
        </div>
      </section>
    </main>
  );
}

function whyNoCamera(state: CameraState) {
  if (state === "insecure") {
    return _(
      "Browsers give no camera to an address that is not encrypted, such as this one. Take a photo after each round instead.",
    );
  }
  if (state === "refused") return _("The browser did not allow the camera. Allow it for this page, and try again.");
  return state === "missing" ? _("No camera is available. Another app may be using it.") : null;
}

const NoCamera = ({ game, reason, onRetry }: GameProps & { reason: string; onRetry: (() => unknown) | null }) => (
  <>
    <p class="notice" role="status">
      {reason}
    </p>
    {onRetry && <Button onTap={onRetry}>{_("Try again")}</Button>}
    <TableNowPicker game={game} label={_("Photo of the table now")} />
  </>
);

function Status({ game, watch, advice }: WatchProps & { advice: string | null }) {
  const watching = watch.watching.value;
  const lacksCards = game.draft.value.cards?.length !== data().cards_in_play;
  // The cards stay where they are once they have been chosen, so that a mistake can be undone.
  const asksForCards = useMemo(() => lacksCards, []);
  const cardsTitle = lacksCards ? _("Choose the three cards to see the gold") : _("Cards");
  return (
    <>
      {(advice || !watching) && (
        <p id="advice" class="notice" role="status">
          {advice ?? _("Looking for the board…")}
        </p>
      )}
      {watching?.fault && <VerdictBox {...watching.fault} />}
      {watching && <Standing {...watching} />}
      {watching && watching.notes.length > 0 && (
        <div class="notice">
          <Paragraphs texts={watching.notes} />
        </div>
      )}
      {asksForCards && <CardPicker game={game} title={cardsTitle} kind="cards" />}
      <Settings />
      <Hint>
        {_("Prop the phone up as high as you can, with the whole board in view. No picture is stored.")}{" "}
        {watching && _("Tap a hex to correct it.")}
      </Hint>
    </>
  );
}

const Standing = ({ headline, players }: Watching) => (
  <div id="standing">
    <p role="status">{headline}</p>
    <ol>
      {players.map(({ name, colour, drawing, gold, has_the_turn }) => (
        <li key={colour} aria-current={has_the_turn}>
          <Drawing id={drawing} />
          <span>{name}</span>
          <strong>{gold}</strong>
        </li>
      ))}
    </ol>
  </div>
);

function Settings() {
  function toggleSound() {
    store.warnsAloud.value = !store.warnsAloud.value;
    if (store.warnsAloud.value) beep();
  }
  function switchCamera() {
    store.camera.value = store.camera.value === "user" ? "environment" : "user";
  }
  return (
    <Chips>
      <Chip label={_("Warn with a sound")} pressed={store.warnsAloud.value} onTap={toggleSound} />
      <Chip label={_("Front camera")} pressed={store.camera.value === "user"} onTap={switchCamera} />
    </Chips>
  );
}

async function correct(watch: TableWatch, hex: string) {
  const players = watch.watching.value?.players ?? [];
  const labels = {
    empty: _("empty"),
    ...Object.fromEntries(players.map(({ colour }) => [colour, nameOf(colour)])),
  };
  const choice = await choose(_("What stands on {hex}?", { hex }), [], labels, { alike: true });
  if (choice) await watch.correct(hex, choice === "empty" ? null : choice);
}
