import type { RulesetId } from "@/rules/registry";
import { firstOf } from "../../screens/scene";
import { characterId } from "../players";
import type { Seat } from "../seats";

/** A campaign that is left with a prompt open and a history to undo. */
export interface Scene {
  ruleset: RulesetId;
  play(gm: Seat, dice: (face: number, first?: number[]) => Promise<void>): Promise<void>;
  /** What the open prompt is answered, and what every die then shows. */
  answer: unknown;
  face: number;
}

export async function addFoe(gm: Seat, templateId: string): Promise<string> {
  await gm.command({ type: "character.add", templateId, name: templateId });
  return characterId(gm, templateId);
}

export async function weaponOf(gm: Seat, owner: string, type: string): Promise<string> {
  const { weapons } = (await firstOf(gm, "character", owner)).sheet;
  return weapons.find((each: { type: string }) => each.type === type).id;
}
