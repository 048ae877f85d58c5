import type { Localized } from "../localized";
import type { Transaction } from "../transaction";
import type { View } from "../view";
import type { Item, Label } from "./item";

/** A thing that is a record of its own, and whose nature is a secret: an artefact. */
interface Relic {
  hidden: boolean;
  /** Its true name, if the viewer knows it. */
  nature: Localized | null;
  /** Those of the viewer's characters who know it. */
  knownTo: "all" | string[];
}

/** Anything that can change hands, wherever it is kept. */
export interface Thing extends Item {
  /** The game keeps it in a field of the sheet, ready for use. */
  worn?: true;
  relic?: Relic;
}

/** A game's gear as items. The browser asks it too. */
export interface Outfit {
  /** A weapon comes before its rounds. */
  worn(view: View, characterId: string): Item[];
  /** With a null holder, those that lie about the scene. */
  relics?(view: View, holderId: string | null): Thing[];
  /** One new piece of everything in the tables. */
  catalogue(view: View): Item[];
  /** Whether an item in the pack has a place on the sheet, if there is room. */
  isWearable(view: View, characterId: string, item: Item): boolean;
  isFighting(view: View, characterId: string): boolean;
}

/** What it takes to handle things in a fight. */
export interface Effort {
  characterId: string;
  /** Who must be within reach. */
  otherId?: string | null | undefined;
  actions?: number | undefined;
  moment?: string | undefined;
}

/** How a game's gear comes off a sheet and goes on to one. */
export interface Armoury extends Outfit {
  /** Returns whatever is left without a place by it, such as a gun's spare rounds. */
  strip(tx: Transaction, characterId: string, thing: Item): Item[];
  /** Puts as many pieces as fit into one place, and says which thing they now are. */
  equip(tx: Transaction, characterId: string, item: Item): { id: string; count: number } | null;
  /** The id of the worn thing that this one would take the place of. */
  rivalOf?(item: Item): string | null;
  changeRelic?(
    tx: Transaction,
    id: string,
    to: { holderId: string | null } | { label: Label } | { hidden: false },
  ): void;
  /** Refuses unless the character can act, and in a fight charges them for the deed. */
  handle(tx: Transaction, effort: Effort, deed: () => void): void;
}
