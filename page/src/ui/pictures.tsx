// The page's line icons, and the drawings that come from the engine.

const ICONS = {
  undo: "M8 4 3 9l5 5M3 9h10a5 5 0 0 1 0 10h-3",
  redo: "M14 4l5 5-5 5M19 9H9a5 5 0 0 0 0 10h3",
  close: "M5 5l12 12M17 5 5 17",
  up: "M11 18V4M5 10l6-6 6 6",
  download: "M11 3v11M6 9l5 5 5-5M4 18h14",
  back: "M14 4l-7 7 7 7",
  forward: "M8 4l7 7-7 7",
  turn: "M18 11a7 7 0 1 1-2.500-5.400M16 2v4h-4",
  erase: "M8 18l-5-5L13 3l7 7-8 8ZM8 8l7 7M8 18h11",
  camera: "M2 7h4l2-3h6l2 3h4v11H2ZM11 9a3.2 3.2 0 1 0 .01 0",
  watch: "M2 6h12v10H2ZM14 10l6-3v8l-6-3",
  picture: "M3 4h16v14H3ZM3 15l5-5 4 4 2-2 5 4M14.5 8v.1",
  warning: "M11 3l9 16H2ZM11 9v4M11 16v.1",
  help: "M11 2a9 9 0 1 0 .01 0M8.3 8.5a2.7 2.7 0 1 1 2.7 2.7v1.5M11 15.7v.1",
  games: "M4 5h14M4 11h14M4 17h14",
  setup: "M3 3h7v7H3ZM12 3h7v7h-7ZM3 12h7v7H3ZM12 12h7v7h-7Z",
  paint: "M11 3l8 7h-2v9H5v-9H3Z",
  score: "M11 3a8 8 0 1 0 .01 0M11 7v8M8 9.5h6M8 12.5h6",
  dispute: "M11 3v16M6 19h10M4 6h14M4 6l-2.5 7h5ZM18 6l-2.5 7h5Z",
  record: "M5 3h12v16H5ZM8 7h6M8 11h6M8 15h3",
};

export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg viewBox="0 0 22 22" class="line" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

/** One of the board's drawings: a terrain, a location or a piece. */
export const Drawing = ({ id }: { id: string }) => (
  <svg viewBox="-20 -20 40 40" class="drawing" aria-hidden="true">
    <use href={`#${id}`} />
  </svg>
);

/** SVG that the engine drew. It never contains the user's text. */
export const Artwork = ({ id, markup }: { id?: string; markup: string }) => (
  <g id={id} dangerouslySetInnerHTML={{ __html: markup }} />
);

/** The drawings that `Drawing` and the boards refer to. */
export const Definitions = ({ markup }: { markup: string }) => (
  <svg id="definitions" aria-hidden="true">
    <defs>
      <Artwork id="drawings" markup={markup} />
    </defs>
  </svg>
);
