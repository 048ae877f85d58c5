import { createElement, lazy, type ComponentType, type ReactNode, type Ref } from "react";
import type { MessageKey } from "@/client/i18n/keys";
import { patiently } from "@/client/ui/patiently";
import type { Wording } from "@/rules/core/entries/wording";
import type { EncounterKindScreen } from "../prep/encounter-kind";
import type { CharacterView } from "@/rules/core/characters/character";
import type { EntryKind } from "@/rules/core/entries/kind";
import type { Locale, Localized } from "@/rules/core/localized";
import type { PageHead } from "@/rules/core/pages/page";
import type { AnswerOf, PromptKind } from "@/rules/core/prompts/kind";
import type { PromptView } from "@/rules/core/prompts/prompt";
import type { EntryView } from "@/rules/core/protocol";
import type { ViewOf } from "@/rules/core/records/kind";
import type { View } from "@/rules/core/view";
import type { PageRolls } from "../pages/page-rolls";
import type { Book } from "../rule-tables/book";
import type { Words } from "../words";
import type { Route } from "@/rules/core/map/walls/route";
import type { AnyCommand } from "@/rules/registry";

interface Placed {
  /** What a lineup calls it. */
  id: string;
}

/** What only the game can tell of a character. */
export type Standing = Pick<Slots, "isDown" | "isFighting">;

/** A component in a list. While `when` is false it is not rendered, so a lazy one is not loaded. */
export interface Part<Props = object> extends Placed {
  when?: (view: View, props: Props, standing: Standing) => boolean;
  Component: ComponentType<Props>;
}

/** A button that opens `Body` in a dialog. */
export interface Tool<Props = object> extends Placed {
  /** For the button and the dialog's title. */
  label: MessageKey;
  when?: (view: View, props: Props) => boolean;
  wide?: boolean;
  Body: ComponentType<Props & { onClose: () => void }>;
}

export interface TableTool extends Tool {
  /**
   * The GM's bottom bar, its "More" menu, the GM's header, or the menu that every seat has.
   * The campaign's tools stand under a line in "More", and stay when the campaign is archived.
   */
  place: "bar" | "more" | "campaign" | "header" | "menu";
  /** In the header it is the search box, which Ctrl+K opens. */
  search?: true;
}

/** The order of a larger fight leaves a phone no room for the story. */
export const FIGHTERS_OVER_STORY = 10;

/** The buttons under a phone's story. */
export const FOLDS = ["roll", "act"] as const;
export type Fold = (typeof FOLDS)[number];

interface NowPanel<Props> extends Part<Props> {
  /**
   * While a phone's Now is the story, a panel stands above it, or waits behind a button under it.
   * A "foot" is an icon beside the message box.
   */
  place?: Fold | "foot";
  /** While true it needs the whole tab, and leaves the story to the Log. */
  whole?: (view: View) => boolean;
  /** While true it is the screen, as a prompt is: first, and as tall as the phone. */
  leads?: (view: View, props: Props) => boolean;
}

interface ScenePart extends Part {
  /**
   * On a wide screen a "stage", such as the map, takes whatever height the other parts leave, and
   * a "move" that the GM is making then goes to the side column. Only the first stage is shown.
   * An "exhibit" has a quiet scene to itself, and goes to the side column of a busy one.
   */
  place?: "stage" | "move" | "exhibit";
  /** It keeps the middle column, as a stage does, in a game by post. */
  central?: boolean;
  /** For the fold that holds a stage while an earlier one is shown. */
  label?: MessageKey;
}

interface MapLayer extends Part<{ mapId: string; selectedId: string | null }> {
  /** Also drawn where a place is being picked. */
  inPicker?: boolean;
}

/** The action that carrying a token along a route is, or null if that is free. */
export type Pricing = (
  route: Route,
) => { command: AnyCommand; cost: string; metres?: number; refusal: string | undefined } | null;

export interface MovePriceProps {
  characterId: string;
  handle: Ref<Pricing>;
}

export interface EntryProps<Kind extends EntryKind = EntryKind> {
  entry: EntryView<ViewOf<Kind>>;
}

export interface EntryCard<Kind extends EntryKind = EntryKind> {
  kind: Kind["kind"];
  /** The inside of the card: the log draws the frame, the secret dashes and the striking out. */
  Card: ComponentType<EntryProps<Kind>>;
  /** The chronicle's filter; "roll" if absent. */
  group?: "roll" | "talk" | "event";
  /** No frame, unless it is secret. */
  bare?: boolean;
}

export interface PromptProps<Kind extends PromptKind = PromptKind> {
  prompt: PromptView & { view: ViewOf<Kind> };
  answer: (answer: AnswerOf<Kind>) => void;
  busy: boolean;
}

export interface PromptScreen<Kind extends PromptKind = PromptKind> {
  kind: Kind["kind"];
  /** Follows "Waiting for Vera": "to dodge or stand". Null goes to those who cannot answer. */
  title: (shown: ViewOf<Kind> | null, words: Words) => string;
  /** The desk's button for the default answer, where "Take default" would mislead. */
  byDefault?: (words: Words) => string;
  /** The whole screen, in a flex column: a `ScreenTitle`, the facts, then `Actions`. */
  Body: ComponentType<PromptProps<Kind>>;
}

export interface CharacterProps<Character = CharacterView> {
  character: Character;
}

export interface BuilderProps<Character = CharacterView> {
  /** A sheet that is not yet approved, to go on from. */
  character?: Character;
  onClose: () => void;
}

export interface HandlingProps {
  /** Who handles things. With nobody, the GM does. */
  character: CharacterView | undefined;
  children: ReactNode;
}

export interface LogProps {
  /** Buttons over the message box. */
  actions?: ReactNode;
  /** Icons beside it, while it is empty. */
  icons?: ReactNode;
  /** Only the message box is shown. */
  folded?: boolean;
}

interface Shelf extends Part {
  label: MessageKey;
}

/** All that a topic can add to the table. Whatever only a GM uses must be `lazily` loaded. */
export interface Slots<Character = CharacterView> {
  entries?: EntryCard[];
  /** Every entry as plain text: the game's own `wording`, which the server searches by too. */
  wording?: Wording;
  prompts?: PromptScreen[];
  /** Whether the scene plays the turns of characters with no player, so the GM's list omits them. */
  playsGmTurn?: (view: View) => boolean;
  /** What a character can do now: the Now tab, and the GM's "Act as" dialog. */
  now?: NowPanel<CharacterProps<Character>>[];
  /** The desk's centre, the Scene tab and the table view. */
  scene?: ScenePart[];
  /** Across the top of every screen of the campaign. */
  banners?: Part[];
  /** In the GM's header and the table view's, such as the clock. */
  header?: Part[];
  tools?: TableTool[];
  /** Plain buttons at the right end of the GM's bar, such as "End turn". */
  barEnd?: Part[];
  /** Short spans under the name in a player's pinned header. */
  pinnedLine?: Part<CharacterProps<Character>>[];
  /** At the right of that header, up to 48 px tall. */
  pinnedFigure?: Part<CharacterProps<Character>>[];
  /** On a party or foe card: a word after "online", spans on the last line, and the right side. */
  cardStatus?: Part<CharacterProps<Character>>[];
  cardLine?: Part<CharacterProps<Character>>[];
  cardFigure?: Part<CharacterProps<Character>>[];
  /** The sheet is these sections in order, for those who may see it. */
  sheet?: Part<CharacterProps<Character>>[];
  /** Standing orders, under the sheet. */
  standingOrders?: Part<CharacterProps<Character>>[];
  /** In the GM's menu on a character's card. */
  characterTools?: Tool<CharacterProps<Character>>[];
  /** In the menu on a log card. */
  entryTools?: Tool<{ entry: EntryView }>[];
  /** SVG drawn on the map under the tokens, such as a movement allowance. */
  mapLayers?: MapLayer[];
  /** How many metres apart the sides of a running fight are, for putting them on a map. */
  sidesApart?: (view: View) => number | undefined;
  /** While moves cost something. It draws nothing, and tells a player's token the price of a drag. */
  movePrice?: { when: (view: View) => boolean; Component: ComponentType<MovePriceProps> };
  /** What a wall can be made of, in a game that has a table of cover. */
  materials?: (view: View) => readonly { id: string; name: Localized }[];
  /** How many wounds a character's token shows. */
  woundsOf?: (character: Character) => number;
  /** Whether a character is out of action, which their token shows. */
  isDown?: (character: Character) => boolean;
  /** Whether a character is in the scene's fight or chase. */
  isFighting?: (view: View, characterId: string) => boolean;
  /** A player whose characters are all dead is offered a new one. */
  isDead?: (character: Character) => boolean;
  /** What can be saved under Prep and started later. */
  encounterKinds?: EncounterKindScreen[];
  /** Buttons under a page's title. */
  pageTools?: Part<{ page: PageHead; text: string }>[];
  /** Buttons over the list of pages. */
  scenarioTools?: Part[];
  /** Under the cast, in the desk's first column. */
  underCast?: Part[];
  /** A player's Case tab. */
  Case?: ComponentType<{ character: Character | undefined }>;
  /** The scenario's page, for the middle of the desk. */
  Page?: ComponentType;
  /** How the game asks for a roll that a page names. Only a GM's page loads it. */
  pageRolls?: () => Promise<{ pageRolls: PageRolls }>;
  /** The tabs of Prep. */
  shelves?: Shelf[];
  /** The log, with the message box under it. */
  Log?: ComponentType<LogProps>;
  /** The game's rules in each language. Only the Rules page loads one. */
  rulebook?: Record<Locale, () => Promise<{ book: Book }>>;
  /** The dialog in which a post is written. */
  Writer?: ComponentType<{ characterId?: string | null; onClose: () => void }>;
  /** Provides the `HandlingContext`: the game's gear, and what it costs to handle it. */
  Handling?: ComponentType<HandlingProps>;
  /** "Make my own". */
  Builder?: ComponentType<BuilderProps<Character>>;
  /** The anchor on the Rules page for a modifier's rule; by default the rule's own id. */
  ruleAnchor?: (rule: string) => string | undefined;
}

// A campaign has one ruleset, so its characters have that ruleset's type, and a card or a screen
// is only ever given its own kind. These three casts rest on that.

export function defineSlots<Character extends CharacterView = CharacterView>(
  slots: Slots<Character>,
): Slots {
  return slots as unknown as Slots;
}

export function entryCard<Kind extends EntryKind>(card: EntryCard<Kind>): EntryCard {
  return card as unknown as EntryCard;
}

export function promptScreen<Kind extends PromptKind>(screen: PromptScreen<Kind>): PromptScreen {
  return screen as unknown as PromptScreen;
}

/** `lazily(async () => (await import("./damage")).Damage)` */
export function lazily<Props extends object>(
  load: () => Promise<(props: Props) => ReactNode>,
): (props: Props) => ReactNode {
  const Loaded = lazy(async () => ({ default: await patiently(load) }));
  return function Lazy(props) {
    return createElement<Props>(Loaded, props);
  };
}
