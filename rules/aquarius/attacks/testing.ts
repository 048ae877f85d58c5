import type { Part } from "../checks/pool";
import type { Spot } from "../positions/spot";
import { skirmish } from "../rounds/testing";
import { Player, type Scene, type Sketch } from "../testing/scene";

function inWords(parts: readonly Part[] = []): string[] {
  return parts.map(({ label, dice }) => `${typeof label === "string" ? label : label.en} ${dice}`);
}

/** A player in a fight, with the rulebook's verbs. They use the first weapon that suits. */
export class Combatant extends Player {
  get magazine(): number | undefined {
    return this.sheet.weapons[0]?.rounds;
  }

  /** The latest card's roll to hit, its defence and its first damage roll, as "range -1". */
  get pool(): string[] {
    return inWords(this.card?.roll?.hand.dice?.parts);
  }

  get defence(): string[] {
    return inWords(this.card?.roll?.opponent?.dice?.parts);
  }

  get damage(): string[] {
    return inWords(this.card?.damage[0]?.dice?.parts);
  }

  get lines(): string[] {
    return this.card?.lines.map(({ code }) => code) ?? [];
  }

  shoots(target: Player, order: object = {}): void {
    this.does("attack.shoot", { weaponId: this.carried("firearm"), targetId: target.id, ...order });
  }

  strikes(target: Player, order: object = {}): void {
    const weaponId = this.carried("melee");
    this.does("attack.strike", { weaponId, targetId: target.id, metres: 1, ...order });
  }

  throws(target: Player | null, order: object = {}): void {
    this.does("grenade.throw", {
      weaponId: this.carried("grenade"),
      targetId: target?.id,
      ...order,
    });
  }

  standsStill(): void {
    this.answers({ defence: "none" });
  }

  dodges(actions?: number): void {
    this.answers({ defence: "dodge", actions });
  }

  blocks(actions?: number): void {
    this.answers({ defence: "block", actions });
  }

  /** The GM sets their position. */
  isPlaced(spot: Partial<Spot>): void {
    this.game.gm.send({ type: "field.place", characterId: this.id, spot });
  }

  private carried(type: string): string | undefined {
    return this.sheet.weapons.find((weapon) => weapon.type === type)?.id;
  }
}

/** A fight in the order written, 10 m apart. Dice that are not scripted come from the seed. */
export function fight<Name extends string>(
  cast: Record<Name, Sketch>,
  options: { seed?: number } = {},
): Omit<Scene<Name>, Name> & Record<Name, Combatant> {
  const made = skirmish(cast, options);
  const combatants = (Object.keys(cast) as Name[]).map((name): [Name, Combatant] => {
    const { game, id, seat }: Player = made[name];
    return [name, new Combatant(game, id, seat)];
  });
  return { ...made, ...(Object.fromEntries(combatants) as Record<Name, Combatant>) };
}
