// The data of the Record and Dispute screens. A comment names the Python module that builds each.

interface SelectedAction {
  tile: string | null;
  effect: number;
  source: Hex | null;
  drawn: string | null;
}

/** calls/selected_action.py */
interface Choice {
  label: string;
  picture: string | null;
  selected: SelectedAction;
  pressed: boolean;
  usable: boolean;
}

/** calls/record/view.py */
interface Turn {
  player: number;
  terrain: string;
  heading: string;
  owed: string;
  actions: { label: string; illegal: boolean }[];
  /** `required` is true at an illegal action, where the log cannot go on without a correction. */
  correction: { action: number; inserting: boolean; required: boolean } | null;
  misplaced: boolean;
  redraw: boolean;
  choices: Choice[];
  events: string[];
  selected: SelectedAction;
  prompt: string | null;
  stands: boolean;
  lit: Hex[];
  gains: Record<Hex, number>;
  marked: Hex[];
  arrows: Arrow[];
}

interface Verdict {
  legal: boolean | null;
  subject?: string | null;
  headline: string;
  details: string[];
}

/** calls/dispute/answer.py */
interface DisputeAnswer {
  question: { player: number; terrain: string | null; selected: SelectedAction; several: boolean; moved: boolean };
  asksIfMoved: boolean;
  choices: Choice[];
  tiles: { key: Hex; tile: string; held: boolean }[];
  nomadTiles: { key: string; tile: string; held: boolean }[];
  placed: string[];
  marked: Hex[];
  arrows: Arrow[];
  lit: Hex[];
  gains: Record<Hex, number>;
  verdict: Verdict | null;
  prompt: string;
}

/** The point of a log that is shown: a turn (null for the last), any action being corrected, and what a tap means. */
interface LogPoint {
  step: number | null;
  action: number | null;
  /** Whether new actions go before `action`, instead of replacing it. */
  inserting?: boolean;
  selected: SelectedAction | null;
}

interface Arrow {
  source: Hex;
  target: Hex;
}

interface Pieces {
  houses: Hex[][];
  others: View["otherPieces"];
}

/** calls/table_now/answer.py */
interface FoundTurns {
  verdict: Verdict;
  scene?: Scene;
  turns?: { player: number; terrain: string | null; actions: string; stands: boolean }[];
  choices?: string[];
  /** The game with the turns added, and a remark to show when that is done. */
  draft?: Draft | null;
  remark?: string | null;
  /** The game with the table as its starting position. */
  position?: Draft;
}

/** The table as it is now, while it is being painted or judged. */
interface TableNow {
  setUp: string;
  table: Draft | null;
  fromPhoto: boolean;
  /** A photo that is of another game, for starting that game. */
  photo?: File;
  /** After the first photo of a game: the people who may have played its colours. */
  people?: string[];
  /** This is set while the table is being painted. A brush without a placeable erases. */
  painting?: Scene;
  past: object[];
  future: object[];
  brush: { player: number; placeable: string | null };
  /** What the user has said about the turns that lead from `draft` to the table. */
  userStatements: { letStand?: number; midTurn?: boolean; trustLog?: boolean };
  draft?: Draft;
  /** The colours that have been tapped to give the order of play. */
  order: string[];
  /** The latest request as JSON, and its answer once that has come. */
  requestJson: string;
  answer?: FoundTurns;
}
