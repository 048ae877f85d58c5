import { isBlocked } from "@/rules/core/prompts/waiting";
import { settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/figures";
import { modifier, type Part } from "../checks/pool";
import { canAct } from "../wounds/ability";
import type { Tally } from "./fight";
import { type Obstacle, obstacle } from "./obstacle";
import { fighterIn, fightIn, isActing } from "./order";
import type { RoundSettings } from "./settings";

export interface Intent {
  /** How many actions they mean to take, this one included. Only the round's first one declares. */
  actions?: number | undefined;
  /** It is the round's only action: a sprint or a prayer. */
  whole?: boolean;
  outOfTurn?: boolean;
}

/** What one more action would cost a character. Outside a fight, nothing. */
export interface ActionPlan {
  /** The further-actions modifier, if there is one. */
  parts: Part[];
  obstacle: Obstacle | null;
  /** The round's actions once this one is spent; null outside a fight. */
  after: Tally | null;
  /** The most that may be declared with this action; null where there is nothing to declare. */
  most: number | null;
}

const AMBUSH_DICE = 3;
const FREE: ActionPlan = { parts: [], obstacle: null, after: null, most: null };

export function actionCap(view: View): number {
  return settingsOf<RoundSettings>(view, "rounds").mostActions;
}

export function hasActionsLeft({ declared, spent }: Tally): boolean {
  return declared === null || spent < declared;
}

/** Names the next action of this turn, so that a command that comes twice or late spends nothing. */
export function momentOf(view: View, characterId: string): string | undefined {
  const tally = fighterIn(view, characterId)?.tally;
  return tally ? `${fightIn(view)?.turnId ?? ""}:${tally.spent}` : undefined;
}

function penalty({ declared, unplanned }: Tally): Part[] {
  return modifier("further-actions", 1 - (declared ?? 1) - unplanned, "actions");
}

function spending(view: View, tally: Tally, actions: number): ActionPlan {
  const most = tally.declared === null ? Math.max(1, actionCap(view) - tally.spent) : null;
  const declared = tally.declared ?? tally.spent + actions;
  const after = { ...tally, declared, spent: tally.spent + 1 };
  const tooMany = most !== null && actions > most ? obstacle("too-many-actions", { most }) : null;
  return { parts: penalty(after), obstacle: tooMany, after, most };
}

/** What keeps a character from starting anything at all, in a fight or out of one. */
export function hindrance(view: View, characterId: string): Obstacle | null {
  const figure = figureIn(view, characterId);
  if (!figure) return obstacle("no-such-character");
  const { name, outward } = figure;
  if (outward.life === "dead") return obstacle("character-dead", { name });
  if (!canAct(outward)) return obstacle("character-senseless", { name });
  return isBlocked(view, characterId) ? obstacle("waiting-on-prompt", { name }) : null;
}

export function planAction(view: View, characterId: string, intent: Intent = {}): ActionPlan {
  const tally = fighterIn(view, characterId)?.tally;
  if (!tally) return FREE;
  const { whole = false, outOfTurn = false } = intent;
  const name = figureIn(view, characterId)?.name ?? "";
  const plan = spending(view, { ...tally, whole }, whole ? 1 : (intent.actions ?? 1));
  const stopped = (code: Obstacle["code"]): ActionPlan => ({
    ...plan,
    obstacle: obstacle(code, { name }),
  });
  if (!outOfTurn && !isActing(view, characterId)) return stopped("out-of-turn");
  if (!hasActionsLeft(tally)) return stopped("no-actions-left");
  if (whole && tally.spent > 0) return stopped("needs-whole-round");
  return whole ? { ...plan, most: null } : plan;
}

/** A dodge or a block. Once the declared actions are spent, it borrows from the next round. */
export function planDefence(view: View, characterId: string, actions = 1): ActionPlan {
  const tally = fighterIn(view, characterId)?.tally;
  if (!tally) return FREE;
  if (hasActionsLeft(tally)) return spending(view, tally, actions);
  const name = figureIn(view, characterId)?.name ?? "";
  const after = { ...tally, unplanned: tally.unplanned + 1 };
  const plan = { parts: penalty(after), obstacle: null, after, most: null };
  if (tally.whole) return { ...plan, obstacle: obstacle("round-given-whole", { name }) };
  const pastCap = after.spent + after.unplanned > actionCap(view);
  return pastCap ? { ...plan, obstacle: obstacle("past-action-cap", { name }) } : plan;
}

/** The dice that a place in the fight adds to an attack. */
export function ambushParts(view: View, characterId: string): Part[] {
  return modifier("ambush", fighterIn(view, characterId)?.ambush ? AMBUSH_DICE : 0, "ambush");
}
