// The list of games with each evening's standings, and the ways of adding one.

import type { ComponentChildren } from "preact";
import { onlyInThisPage } from "../components/SaveError";
import { downloadDraft } from "../components/Sharing";
import type { Evening, ListedGame } from "../engine/calls";
import { errorMessage, onDevice } from "../engine/errors";
import { keepOfflineCopy, noOfflineCopy } from "../engine/offline-copy";
import { useAnswer } from "../engine/use-answer";
import { hasBoard, hasTypedTotals } from "../game/draft";
import { discardGame, startNewGame } from "../game/games";
import { openFile } from "../game/importing";
import { hasPendingTable, unsavedDraft, unsavedNames } from "../game/kept-work";
import { dateInWords } from "../lib/dates";
import { withoutExtension } from "../lib/files";
import { go } from "../navigation";
import { store } from "../store";
import { Button, confirm, FileButton, Hint, IconButton, Waiting } from "../ui";
import { _ } from "../words";

export function Games() {
  const { latest: list, error } = useAnswer("list_games", { left_out: store.leftOut.value }, store.savings.value);
  const unsaved = unsavedNames();
  return (
    <main id="games-screen">
      <div id="panel">
        <div class="stack">
          <div class="chips wide">
            <Button class="primary" onTap={() => startNewGame(list?.latest)}>
              {_("New game")}
            </Button>
            <FileButton label={_("Open a file")} onFile={openFile} />
          </div>
          {store.lacksOfflineCopy.value && (
            <div class="notice">
              <p>{noOfflineCopy()}</p>
              <Button onTap={keepOfflineCopy}>{_("Try again")}</Button>
            </div>
          )}
          {unsaved.length > 0 && (
            <section class="evening notice">
              <h2>{_("Not saved yet")}</h2>
              <ul>
                {unsaved.map((name) => (
                  <UnsavedRow key={name} name={name} />
                ))}
              </ul>
            </section>
          )}
          {error && <p class="notice bad">{errorMessage(error)}</p>}
          {!list && !error && <Waiting />}
          {list?.evenings.map((evening) => (
            <EveningSection key={evening.date} {...evening} />
          ))}
          {onDevice && (
            <Hint>{_("Games are kept on this device only. To keep one elsewhere, export it under Score.")}</Hint>
          )}
        </div>
      </div>
    </main>
  );
}

const OpenButton = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <Button class="game" onTap={() => (name ? go({ game: name }) : startNewGame())}>
    {children}
  </Button>
);

function RemoveButton({ name, question, deleteFile }: { name: string; question: string; deleteFile: boolean }) {
  const remove = async () => (await confirm(question)) && discardGame(name, { deleteFile });
  return <IconButton icon="close" label={_("Remove {name}", { name: withoutExtension(name) })} onTap={remove} />;
}

function UnsavedRow({ name }: { name: string }) {
  const shown = { name: withoutExtension(name) || _("New game") };
  const draft = unsavedDraft(name);
  const isAtRisk = store.heldGames.value.some((game) => game.name.value === name && game.isOnlyInThisPage.value);
  return (
    <li>
      <OpenButton name={name}>
        <strong>{shown.name}</strong>
        {isAtRisk && <span class="wrong">{onlyInThisPage()}</span>}
      </OpenButton>
      {draft && (hasBoard(draft) || hasTypedTotals(draft)) && (
        <IconButton icon="download" label={_("Download {name}", shown)} onTap={() => downloadDraft(name, draft)} />
      )}
      <RemoveButton name={name} question={_("Drop the work on {name} that is not saved?", shown)} deleteFile={false} />
    </li>
  );
}

function GameRow({ name, title, players, outcome, doubts, counted }: ListedGame) {
  const shown = title ?? withoutExtension(name);
  return (
    <li>
      <OpenButton name={name}>
        <strong>{shown}</strong>
        <span class={counted ? undefined : "hint"}>{outcome}</span>
        {hasPendingTable(name) && <span class="wrong">{_("Turns not added yet")}</span>}
        {doubts && <span class={doubts.decisive ? "wrong" : "hint"}>{doubts.text}</span>}
        <span class="hint">{players}</span>
      </OpenButton>
      {onDevice && (
        <RemoveButton
          name={name}
          question={_("Delete {name} from this device? This cannot be undone.", { name: shown })}
          deleteFile
        />
      )}
    </li>
  );
}

const EveningSection = ({ date, games, standings, order }: Evening) => (
  <section class="evening">
    <h2>{dateInWords(date) || (SETTINGS.first_game ? _("Games") : _("Games without a date"))}</h2>
    {standings.length > 0 && <Standings rows={standings} />}
    {standings.length > 0 && <Hint>{order}</Hint>}
    <ul>
      {games.map((game) => (
        <GameRow key={game.name} {...game} />
      ))}
    </ul>
  </section>
);

const Standings = ({ rows }: { rows: Evening["standings"] }) => (
  <table class="standings">
    <thead>
      <tr>
        {[_("Player"), _("Games"), _("Wins"), _("Mean gold")].map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([place, name, ...figures]) => (
        <tr key={name}>
          <th scope="row">
            <span class="place">{place}</span> <bdi>{name}</bdi>
          </th>
          {figures.map((figure) => (
            <td>{figure}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
