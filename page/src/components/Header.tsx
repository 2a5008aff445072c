// The header, which always has the same height.

import type { GameProps, OpenGame } from "../game/open-game";
import { writeStored } from "../lib/storage";
import { go, openDialog } from "../navigation";
import { data, languageTag, setLanguage, store } from "../store";
import { Button, IconButton, showToast, toast } from "../ui";
import { _ } from "../words";
import { Rules } from "./Rules";
import { SaveErrorButton } from "./SaveError";

export function Header({ game }: { game: OpenGame | null }) {
  return (
    <header>
      {store.screen.value !== "games" && <IconButton repeats icon="games" label={_("Games")} onTap={() => go({})} />}
      {game?.saveError.value ? (
        <SaveErrorButton game={game} error={game.saveError.value} />
      ) : (
        <div class="heading">
          <h1>{game?.title.value ?? "kbscore"}</h1>
          {game && <Status game={game} />}
        </div>
      )}
      <IconButton icon="help" label={_("Rules")} onTap={() => openDialog(<Rules sets={game?.view.value.sets} />)} />
      <LanguageSwitch />
    </header>
  );
}

function Status({ game }: GameProps) {
  let status = game.revision.value ? _("Saved") : _("New game");
  if (game.isUnsaved.value) status = game.canBeSaved.value ? _("Saving…") : _("Pick the sections");
  else if (game.tableNow.value) status = _("Turns not added yet");
  return <span id="status">{status}</span>;
}

function LanguageSwitch() {
  const { languages, language } = data();
  const other = languages[(languages.indexOf(language) + 1) % languages.length] ?? language;
  const tag = languageTag(other);
  async function switchLanguage() {
    try {
      await setLanguage(other);
      writeStored("language", other);
      toast.value = null;
    } catch {
      showToast(_("This needs the connection to kbscore."));
    }
  }
  return (
    <Button lang={tag} onTap={switchLanguage}>
      {new Intl.DisplayNames([tag], { type: "language" }).of(tag)}
    </Button>
  );
}
