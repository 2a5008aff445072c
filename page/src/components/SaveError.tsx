// What the header shows when a game cannot be saved, and the dialog that says why.

import { errorMessage, noRoom, onDevice } from "../engine/errors";
import { chooseVersion, keepBothVersions } from "../game/conflicts";
import type { GameProps, SaveError } from "../game/open-game";
import { withoutExtension } from "../lib/files";
import { closeDialog, openDialog } from "../navigation";
import { Button, Dialog, Icon, Paragraphs, showToast } from "../ui";
import { _ } from "../words";
import { downloadDraft } from "./Sharing";

function textsOf({ kind }: SaveError) {
  switch (kind) {
    case "offline":
      return {
        title: _("No connection"),
        sentence: _("The connection to kbscore is lost. The game is saved when it returns."),
      };
    case "restarted":
      return {
        title: _("Open the new address"),
        sentence: _("kbscore was started again. Open the address that it printed, and the game is saved from there."),
      };
    case "conflict":
      return {
        title: _("Changed elsewhere"),
        sentence: _(
          "This game was changed elsewhere, so this page has stopped saving. Keep both versions, or choose one.",
        ),
      };
    case "unwritable":
      return { title: _("Cannot save"), sentence: onDevice ? noRoom() : "" };
  }
}

export const onlyInThisPage = () => _("Your work is only on this page: download it before you leave.");

export const SaveErrorButton = ({ game, error }: GameProps & { error: SaveError }) => (
  <Button id="save-error" onTap={() => openDialog(<SaveErrorDialog game={game} />)}>
    <Icon name="warning" />
    <span aria-live="assertive">{textsOf(error).title}</span>
    <Icon name="forward" />
  </Button>
);

function SaveErrorDialog({ game }: GameProps) {
  const error = game.saveError.value;
  if (!error) return <Dialog title={_("Saved")} />;
  const { title, sentence } = textsOf(error);
  const whereKept = game.isOnlyInThisPage.value ? onlyInThisPage() : _("Your work is kept on this device.");
  const buttons = (
    <>
      {error.kind === "conflict" && <ConflictButtons game={game} />}
      {game.canBeSaved.value && (
        <Button onTap={() => downloadDraft(game.name.value, game.draft.value)}>{_("Download my version")}</Button>
      )}
    </>
  );
  return (
    <Dialog title={title} buttons={buttons}>
      <Paragraphs texts={[sentence, ...error.messages, game.isUnsaved.value ? whereKept : ""]} />
    </Dialog>
  );
}

function ConflictButtons({ game }: GameProps) {
  async function choose(version: "mine" | "file") {
    try {
      await chooseVersion(game, version);
      closeDialog();
      showToast(_("Undo brings back the other version."));
    } catch (error) {
      game.saveError.value = { kind: "conflict", messages: [errorMessage(error)] };
    }
  }

  async function keepBoth() {
    await keepBothVersions(game);
    closeDialog();
    showToast(
      _(
        "Your version is now {name}. It is left out of the standings on this device only, so other devices count both.",
        {
          name: withoutExtension(game.name.value),
        },
      ),
    );
  }

  return (
    <>
      <Button class="primary" onTap={keepBoth}>
        {_("Keep both")}
      </Button>
      <Button onTap={() => choose("file")}>{_("Load the file")}</Button>
      <Button onTap={() => choose("mine")}>{_("Keep my version")}</Button>
    </>
  );
}
