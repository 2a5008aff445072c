// The page's state. What belongs to one game is in its `OpenGame`, and what belongs to one screen is in its component.

import { batch, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { Draft, OwnSection, PageData } from "./engine/calls";
import type { OpenGame } from "./game/open-game";
import { getOwn } from "./lib/objects";
import { storedValue } from "./lib/stored-value";
import { words } from "./words";

export const TABS = ["setup", "paint", "score", "dispute", "record"] as const;
export type Tab = (typeof TABS)[number];

/** A game's screens. Those that watch the table and review the game have no tab. */
export const SCREENS = [...TABS, "watch", "review"] as const;
export type GameScreen = (typeof SCREENS)[number];

export type Seating = Pick<Draft, "players" | "colours" | "rules" | "settlements">;

/** The key under which the browser stores something about a game, or about all the games of this host. */
export const storageKey = (kind: string, name = "") => `${kind}:${SETTINGS.store}:${name}`;

const pageData = signal<PageData | null>(null);

export const store = {
  screen: signal<GameScreen | "games" | "opening">("opening"),
  /** The game that is shown, or that was shown last. */
  game: signal<OpenGame | null>(null),
  /** That game, and any others whose work has not been saved yet. */
  heldGames: signal<OpenGame[]>([]),
  dialog: signal<{ content: ComponentChild; onClose?: () => void } | null>(null),
  showsGains: signal(false),

  /** How far the site's engine has got with starting, from 0 to 1. */
  engineProgress: signal<number | "ready" | "failed">(SETTINGS.engine ? 0 : "ready"),
  isConnected: signal(true),
  lacksOfflineCopy: signal(false),
  /** This counts the changes that the page has made to the stored games. */
  savings: signal(0),

  leftOut: storedValue<string[]>(storageKey("left-out"), []),
  unconfirmed: storedValue<string[]>(storageKey("unconfirmed"), []),
  seating: storedValue<Seating | null>(storageKey("table"), null),
  people: storedValue<{ date: string; names: string[] | Record<string, string> } | null>(storageKey("seats"), null),
  warnsAloud: storedValue("sound", false),
  camera: storedValue<"environment" | "user">("camera", "environment"),
  expansions: storedValue<string[]>("boxes", []),
  ownSections: storedValue<Record<string, OwnSection>>("sections", {}),
};

export function data(): PageData {
  if (!pageData.value) throw new Error("The page's data has not been loaded.");
  return pageData.value;
}

export async function setLanguage(language: string) {
  const response = await fetch(`data/${language}.json`);
  const loaded: PageData = await response.json();
  batch(() => {
    pageData.value = loaded;
    words.value = loaded.words;
  });
  document.documentElement.lang = languageTag(language);
}

/** A catalogue's code as browsers write it: pt-BR for pt_BR. */
export const languageTag = (language: string) => language.replace("_", "-");

/** The name of a terrain, tile, card, colour or option in the page's language. */
export const nameOf = (id: string) => getOwn(data().names, id) ?? id;
