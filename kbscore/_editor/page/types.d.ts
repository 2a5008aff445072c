// The data that the engine sends and that the page keeps. A comment names the Python module that builds each.

type Hex = string;
type Point = number[];

/** page_files.py */
declare const SETTINGS: {
  host: "server" | "device";
  chosen: string | null;
  fallback: string;
  words: Record<string, Record<string, string>>;
  /** On the site: each file that the engine starts from, with its size. */
  engine: Record<string, number>;
  numpy: string;
};

/** calls/page_data.py */
interface PageData {
  language: string;
  languages: string[];
  words: Record<string, string>;
  names: Record<string, string>;
  about: Record<string, string>;
  sectors: string[];
  cards: string[];
  tasks: string[];
  scoutTerrains: string[];
  nomadTiles: string[];
  placeables: { id: string; marker: boolean; owned: boolean }[];
  expansions: Record<string, string>;
  expansionOf: Record<string, string>;
  mapLetters: string;
  cardsInPlay: number;
  options: Record<string, string[]>;
  colours: string[];
  fewestPlayers: number;
  mostPlayers: number;
  supply: number;
  blank: Draft;
  byPlayer: string[];
  limits: { file: number; photo: number; side: number };
  definitions: string;
  outline: string;
  frame: string;
  thumbnails: Record<string, string[]>;
  size: Point;
  centres: Record<Hex, Point>;
  corners: Hex[];
  arrows: Record<string, Record<Hex, Hex>>;
  storage: { id: string; first: string | null };
}

/** calls/rules.py */
interface FoundRules {
  rules: { heading: string; text: string }[];
  message: string | null;
}

/** draft.py */
interface Draft {
  title?: string;
  date?: string;
  board: { sections?: (string | null)[]; rotated?: (string | null)[]; custom?: object };
  cards?: string[] | null;
  scouts?: string | null;
  tasks?: string[] | null;
  nomads?: Record<Hex, string> | null;
  earned?: Record<string, Record<string, number>> | null;
  players: string[];
  colours: Record<string, string>;
  rules: Record<string, string>;
  settlements: Record<string, Hex[]>;
  tiles: Record<string, string[]>;
  supply: Record<string, number>;
  turns: { player: string }[];
  reconstructed?: number | null;
  stopped?: string | boolean | null;
  result: Record<string, number | Record<string, number>>;
  meta: { doubts: { hex: Hex; may_be: (string | null)[] }[] };
}

/** Gold that is unknown is null. */
interface Figure {
  gold: number | null;
  rank?: number | null;
  hexes: Hex[];
  reasons: { gold: number | null; text: string }[];
}

/** calls/notices.py */
interface Notice {
  text: string;
  error?: boolean;
  turn?: number | null;
  clear?: { key: string; label: string } | null;
}

/** calls/views.py */
interface View {
  ground: string;
  terrain: Record<Hex, string>;
  terrainCards: string[];
  habitable: Hex[];
  notRefereed: string | null;
  sets: string[];
  custom: Record<string, { thumbnails: string[]; letters: string }>;
  nomadSpaces: Hex[];
  otherPieces: { drawing: string; name: string; hexes: Hex[] }[];
  markers: Hex[];
  earnable: { label: string; heading: string; own: boolean; nameable: boolean }[];
  tasksWanted: boolean;
  /** Whether any player is only named after a colour. */
  lacksNames: boolean;
  final: boolean;
  /** Whether the game has no section, and a total for every player. */
  totalsOnly: boolean;
  players: {
    key: string;
    name: string;
    short: string;
    colour: string;
    settlements: Hex[];
    expectedHouses: number;
    miscounted: boolean;
    tiles: string[];
  }[];
  step: number;
  chart: string | null;
  sheet: { rows: { label: string; figures: Figure[] }[]; announcement: string } | null;
  notices: Notice[];
  remarks: string[];
  faulty: Hex[];
  doubts: {
    count: string;
    hexes: Hex[];
    first: Hex;
    text: string;
    /** Whose piece was counted on the first hex. */
    owner: number | null;
    pieces: { placeable: string; player: number; read: boolean }[];
  } | null;
  record: { turn: Turn | null; ending: string | null; next: { player: number | null } | null };
}

/** calls/evenings.py */
interface Evening {
  date: string;
  games: {
    name: string;
    title: string | null;
    players: string;
    outcome: string;
    doubts: { text: string; decisive: boolean } | null;
    counted: boolean;
  }[];
  standings: [string, number, number, number][];
}

interface SaveError {
  kind: "offline" | "restarted" | "conflict" | "unwritable";
  messages: string[];
}

/** An open game. */
interface Game {
  name: string;
  draft: Draft;
  logPoint: LogPoint;
  past: Draft[];
  future: Draft[];
  /** What the engine makes of the draft `accepted`. `viewRequest` is the request for it, as JSON. */
  view: View;
  accepted: Draft | null;
  viewRequest: string;
  /** The draft that the file holds, as JSON, and the revision by which the host knows it. */
  saved: string;
  revision: string;
  /** A draft that was sent to be saved, and may or may not have arrived. */
  unanswered: Draft | null;
  /** Whether the game was started in this tab and has never been saved. Its name is not reserved until then. */
  isNew: boolean;
  saveError: SaveError | null;
  photo: Photo | null;
  /** A note about the file itself, such as that its encoding was guessed. */
  note?: string | null;
}

interface Photo {
  pixels: ImageData;
  /** The centres of the corner hexes, and the address of the straightened picture. */
  corners: Point[];
  url: string;
  strength: number;
}

/** What is drawn on the board, and what happens when it is tapped. */
interface Scene {
  /** Hexes that may be tapped, or that earned gold. With `veiled`, all others fade. */
  lit?: Hex[];
  veiled?: boolean;
  gains?: Record<Hex, number>;
  /** The piece in question. */
  marked?: Hex[];
  doubted?: Hex[];
  arrows?: Arrow[];
  /** These are shown in place of the game's pieces. */
  pieces?: Pieces;
  tap?: (hex: Hex) => void;
  /** `drag` is called for each hex that a stroke crosses. `cancelStroke` undoes a stroke that was really a pinch. */
  drag?: (hex: Hex | null, first: boolean) => void;
  cancelStroke?: () => void;
}

interface ScreenContent {
  board: Scene;
  panel: unknown[];
  /** This is shown in place of the board. */
  stage?: unknown;
  /** An extra button for the toolbar. */
  tool?: unknown;
  /** When this value changes, the panel scrolls to its top, where there is something new to read. */
  scrollKey?: unknown;
}
