import { isFoe } from "@/rules/core/characters/stance";
import type { StandingOrders } from "@/rules/core/prompts/standing-orders";
import type { View } from "@/rules/core/view";
import { chanceToBeat } from "@/rules/dice/pool-odds";
import { figureIn } from "../characters/figures";
import { diceIn, neededFor, type Part, poolSize } from "../checks/pool";
import { hasActionsLeft, planDefence } from "../rounds/action-plan";
import { type Obstacle, obstacle } from "../rounds/obstacle";
import { fighterIn } from "../rounds/order";
import { isHelpless } from "../wounds/ability";
import { type AttackPlan, sheetIn, targetIn } from "./attack-plan";
import { type Bearing, rulingParts } from "../positions/bearing";
import { spotOf } from "../positions/place";
import type { FoesDefence, StandingDefence } from "./standing-defence";
import { bestPool } from "./strike";
import { mapOnTable } from "@/rules/core/map/distance";
import { tokenId } from "@/rules/core/map/geometry";
import type { Tokens } from "@/rules/core/map/records";

const DEFENCE_SKILLS = { dodge: ["dodge"], block: ["boxing", "close-combat", "fencing"] };
export type Defence = keyof typeof DEFENCE_SKILLS;

const UNPLAYED: StandingDefence = { defence: "best", actions: 2, keep: true };

/** An order is checked when it is given, so its presence is proof of its shape. */
function isStandingDefence(value: unknown): value is StandingDefence {
  return value !== undefined;
}

export function foesDefenceIn(view: View): StandingDefence {
  return view.maybe<FoesDefence>("foes-defence")?.order ?? UNPLAYED;
}

/** Until told otherwise a player is asked, and a character with no player defends unasked. */
export function standingDefenceOf(view: View, characterId: string): StandingDefence {
  const given = view.find<StandingOrders>("orders", characterId)?.orders.defence;
  if (isStandingDefence(given)) return given;
  const figure = figureIn(view, characterId);
  if (figure?.seatId) return { defence: "ask", actions: 2 };
  return figure && isFoe(figure) ? foesDefenceIn(view) : UNPLAYED;
}

export function defencesAgainst(kind: AttackPlan["kind"]): Defence[] {
  return kind === "shot" ? ["dodge"] : ["dodge", "block"];
}

/** The target cannot see the attack coming. Fog hides a foe from the party, and from nobody else. */
export function isUnseen(
  view: View,
  attackerId: string,
  target: { npc: boolean } | undefined,
  { blind }: Bearing,
): boolean {
  const token = view.find<Tokens>("token", tokenId(mapOnTable(view)?.id ?? "", attackerId));
  if (blind || (token?.fogged && target?.npc === false)) return true;
  return spotOf(view, attackerId).unseen || (figureIn(view, attackerId)?.hidden ?? false);
}

/** Why a character cannot defend at all, as far as the viewer knows. */
export function defenceObstacle(view: View, characterId: string): Obstacle | null {
  const { name, outward } = targetIn(view, characterId);
  if (isHelpless(outward)) return obstacle("helpless", { name });
  return planDefence(view, characterId).obstacle;
}

export function defencePool(
  view: View,
  characterId: string,
  defence: Defence,
  actions?: number,
): Part[] {
  return [
    ...bestPool(view, sheetIn(view, characterId), DEFENCE_SKILLS[defence]),
    ...planDefence(view, characterId, actions).parts,
    ...rulingParts(view, characterId),
  ];
}

export interface DefenceChoice {
  defence: Defence | "none";
  actions: number;
}

/** Whether this defence would spend the last action of a turn that is still to come, or under way. */
function costsTheTurn(view: View, characterId: string, actions: number): boolean {
  const { tally, done } = fighterIn(view, characterId) ?? {};
  const { after } = planDefence(view, characterId, actions);
  return !!tally && !!after && !done && hasActionsLeft(tally) && !hasActionsLeft(after);
}

/** What a character does when nobody chooses for them. An order to ask counts as "best". */
export function defenceByStandingOrder(
  view: View,
  characterId: string,
  kind: AttackPlan["kind"],
): DefenceChoice {
  const order = standingDefenceOf(view, characterId);
  // With their turn gone there is no striking back to declare, unless an order insists.
  const lone = order.defence === "ask" && fighterIn(view, characterId)?.done;
  const keeps = order.keep && order.defence !== "ask";
  const wanted = Math.max(order.actions, keeps ? 2 : 1);
  const actions = lone ? 1 : Math.min(wanted, planDefence(view, characterId).most ?? 1);
  if (
    order.defence === "none" ||
    defenceObstacle(view, characterId) ||
    (keeps && costsTheTurn(view, characterId, actions))
  )
    return { defence: "none", actions };
  const dice = (defence: Defence): number => diceIn(defencePool(view, characterId, defence));
  const blocks = order.defence !== "dodge" && kind === "strike" && dice("block") > dice("dodge");
  return { defence: blocks ? "block" : "dodge", actions };
}

/** The attacker's chance against a defence. */
export function chanceAgainst(
  view: View,
  { defended, difficulty }: Pick<AttackPlan, "defended" | "difficulty">,
  defence: readonly Part[],
): number {
  const floor = neededFor(view, difficulty);
  return chanceToBeat(poolSize(view, defended), poolSize(view, defence), { floor });
}
