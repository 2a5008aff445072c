import type { Draft } from "../engine/calls";
import { ask } from "../engine/queue";
import { edit } from "../game/edits";
import type { OpenGame } from "../game/open-game";

/** Remove, replace or turn something. The engine says what follows it or goes with it. Throws `CallError`. */
export const changeChoice = (game: OpenGame, changesTo: (draft: Draft) => Partial<Draft>) =>
  edit(game, (draft) => ask("follow", { draft, after: { ...draft, ...changesTo(draft) } }));
