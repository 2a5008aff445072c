// The dialog that asks who played each colour, one colour at a time.

import { useSignal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { ask, enqueue, request } from "../engine/queue";
import { edit } from "../game/edits";
import type { GameProps, OpenGame } from "../game/open-game";
import { rememberNames } from "../game/preferences";
import { withItem } from "../lib/objects";
import { useNews } from "../lib/taps";
import { closeDialog, openDialog } from "../navigation";
import { nameOf, store } from "../store";
import { Button, Chips, Dialog, Drawing, Hint, TextBox } from "../ui";
import { _ } from "../words";

interface OrderProps {
  /** The order of play is already known, so the answers must not change it. */
  keepOrder?: boolean;
}

/** The people of this game, in turn order, and then the others who have played this evening. */
export const knownPeople = (game: OpenGame) =>
  request("people_among", { names: rememberNames(game.draft.value.players) });

/** This outlasts the dialog, so that Score goes on asking if the user did not get to the end of it. */
function setUnconfirmed(game: OpenGame, isUnconfirmed: boolean) {
  // By the time this job runs, a new game has got its name.
  enqueue(() => {
    store.unconfirmed.value = withItem(store.unconfirmed.value, game.name.value, isUnconfirmed);
  });
}

/** Ask after a photo, if there is anyone to ask about. One Undo takes back the photo and the answers. */
export function askWhoPlayed(game: OpenGame, people: string[], { keepOrder }: OrderProps = {}) {
  if (!people.length) return;
  setUnconfirmed(game, true);
  openDialog(<WhoPlayed game={game} people={people} keepOrder={keepOrder} merge />);
}

export function WhoPlayedButton({ game, primary, keepOrder }: GameProps & OrderProps & { primary?: boolean }) {
  const open = async () => openDialog(<WhoPlayed game={game} people={await knownPeople(game)} keepOrder={keepOrder} />);
  return (
    <Button class={primary ? "primary" : undefined} onTap={open}>
      {_("Who played each colour?")}
    </Button>
  );
}

interface Props extends GameProps, OrderProps {
  people: string[];
  merge?: boolean;
}

/** The players are put in the order of `people`, unless turns have been recorded or the order is kept. */
function WhoPlayed({ game, people, merge, keepOrder }: Props) {
  const colours = useMemo(() => game.players.value.map(({ colour }) => colour), []);
  /** By colour, the key of the player that was given to it. */
  const answers = useSignal<Record<string, string | undefined>>({});
  const [typed, setTyped] = useState("");

  const playerWith = (colour: string) => game.players.value.find((player) => player.colour === colour);
  // A colour is asked about again if a later answer has taken its name away.
  const isAnswered = (colour: string) => answers.value[colour] === playerWith(colour)?.key;
  const nextColour = () => colours.find((colour) => !isAnswered(colour));
  const player = playerWith(nextColour() ?? "");
  useNews(player?.colour ?? "");
  if (!player) return null;
  const { colour } = player;

  function answer(name: string | null) {
    const order = keepOrder ? [] : people;
    const onAnswer = () => {
      answers.value = { ...answers.value, [colour]: playerWith(colour)?.key };
      setTyped("");
      if (nextColour()) return;
      setUnconfirmed(game, false);
      closeDialog();
    };
    return edit(game, (draft) => ask("assign", { draft, colour, typed: name, order }), { merge, onAnswer });
  }

  const submit = () => typed.trim() && answer(typed);
  const taken = colours.filter(isAnswered).map((other) => playerWith(other)?.name);
  const lostName = answers.value[colour];
  const title = (
    <>
      <Drawing id={player.house} />
      {_("Who played {colour}?", { colour: nameOf(colour) })}
    </>
  );
  return (
    <Dialog title={title} buttons={<Button onTap={() => answer(null)}>{_("No name")}</Button>}>
      {lostName && (
        <p role="status">
          {_("You have given {name} another colour, so this one needs a new answer.", { name: lostName })}
        </p>
      )}
      <Hint>{_("Colour {number} of {count}", { number: colours.indexOf(colour) + 1, count: colours.length })}</Hint>
      <Chips>
        {/* A name that is taken stays in its place, so that the others do not move. */}
        {people.map((name) => (
          <Button
            key={name}
            aria-pressed={name === player.name}
            disabled={taken.includes(name)}
            onTap={() => answer(name)}
          >
            {name}
          </Button>
        ))}
      </Chips>
      <div class="player">
        <TextBox
          label={people.length ? _("Someone else") : _("Name")}
          maxLength={100}
          autocapitalize="words"
          text={typed}
          onText={setTyped}
          onEnter={submit}
        />
        <Button disabled={!typed.trim()} onTap={submit}>
          {_("Add")}
        </Button>
      </div>
    </Dialog>
  );
}
