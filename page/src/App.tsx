// The page's frame: the header, the screen, the tabs, and any dialog or message.

import { useEffect } from "preact/hooks";
import { Header } from "./components/Header";
import type { GameProps, OpenGame } from "./game/open-game";
import { goToTab } from "./navigation";
import { ReviewScreen } from "./review/ReviewScreen";
import { Dispute } from "./screens/Dispute";
import { Games } from "./screens/Games";
import { Paint } from "./screens/Paint";
import { Record } from "./screens/Record";
import { Score } from "./screens/Score";
import { Setup } from "./screens/Setup";
import { data, store, TABS, type Tab } from "./store";
import { Button, Definitions, DialogLayer, Icon, Toast, Waiting } from "./ui";
import { Watch } from "./watch/Watch";
import { _ } from "./words";

const SCREENS = { setup: Setup, paint: Paint, score: Score, dispute: Dispute, record: Record };

/** Record can get the board from a photo of the first round. */
const isAvailable = (game: OpenGame, tab: Tab) => game.hasBoard.value || tab === "setup" || tab === "record";

export function App() {
  const screen = store.screen.value;
  const game = screen === "games" || screen === "opening" ? null : store.game.value;
  const title = game ? `${game.title.value} · kbscore` : "kbscore";
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <>
      <Definitions markup={data().definitions} />
      <Header game={game} />
      {screen === "games" && <Games />}
      {screen === "opening" && <Waiting />}
      {game && <Game key={game.id} game={game} />}
      <DialogLayer />
      {!store.dialog.value && <Toast />}
    </>
  );
}

function Game({ game }: GameProps) {
  if (store.screen.value === "watch") return <Watch game={game} />;
  if (store.screen.value === "review") return <ReviewScreen game={game} />;
  const shown = TABS.find((tab) => tab === store.screen.value && isAvailable(game, tab)) ?? "setup";
  const Screen = SCREENS[shown];
  const labels = {
    setup: _("Set up"),
    paint: _("Paint"),
    score: _("Score"),
    dispute: _("Dispute"),
    record: _("Record"),
  };
  return (
    <>
      <Screen game={game} />
      <nav id="tabs">
        {TABS.map((tab) => (
          <Button
            key={tab}
            repeats
            aria-current={tab === shown}
            disabled={!isAvailable(game, tab)}
            onTap={() => goToTab(game, tab)}
          >
            <Icon name={tab} />
            <span>{labels[tab]}</span>
          </Button>
        ))}
      </nav>
    </>
  );
}
