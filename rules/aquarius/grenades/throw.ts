import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { actorOf } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import type { Maps } from "@/rules/core/map/records";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { idSchema } from "@/rules/core/schemas";
import { attackShape, distanceKnownTo, openAttack, readyAttacker, wield } from "../attacks/opening";
import { characters } from "../characters/sheet";
import { addLine } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { rollCheck } from "../checks/roll";
import { veilOf } from "../checks/veil";
import { oppose } from "../positions/placing";
import { fight } from "../rounds/fight";
import { closeDeed } from "../rounds/turns";
import { explode } from "./blast";
import { blastRadius, scattered } from "./blast-geometry";
import { grenades, placeSchema, positionSchema, scatters, thrownSchema } from "./grenade";
import { flightOf } from "./landing";
import { FUSES, planThrow } from "./throw-plan";

export const grenadeLands = defineSequel({
  kind: "grenade",
  data: z.object({
    thrown: thrownSchema,
    from: positionSchema.nullable(),
    flight: z
      .object({ from: z.object({ x: z.number(), y: z.number() }), aim: placeSchema })
      .optional(),
    turnId: idSchema.nullable(),
  }),
  run(tx, { thrown, from, flight, turnId }, { cardId, success, total }: CheckResult) {
    const { metres, aim, charge, veil } = thrown;
    const off = Math.max(1, Math.ceil(metres) - total);
    const scatter = success ? null : { off, direction: tx.dice.roll(6) };
    const scale = (aim && tx.view.find<Maps>("map", aim.mapId)?.scale) ?? 1;
    const landing = from && aim && { mapId: aim.mapId, ...scattered(from, aim, scatter, scale) };
    const line = flight ?? flightOf(tx.view, thrown);
    const place = { on: line.aim.on, ...scattered(line.from, line.aim, scatter) };
    if (scatter)
      tx.log(scatters, { ...scatter, metres, radius: blastRadius(charge) }, veil?.knownTo);

    const grenade = {
      ...thrown,
      id: tx.newId(),
      sceneId: tx.sceneId,
      scatter,
      landing,
      place,
      live: true,
      thrown: tx.seq,
    };
    const inRounds = tx.one(fight).round > 0;
    if (inRounds) tx.put(grenades, grenade);
    if (!inRounds || thrown.fuse === "impact") {
      explode(tx, grenade, cardId, turnId);
      return;
    }
    addLine(tx, cardId, phrase("fuse-burning"));
    closeDeed(tx, thrown.thrower.id, turnId);
  },
});

export const throwGrenade = defineAction({
  type: "grenade.throw",
  who: "player",
  input: {
    ...attackShape,
    weaponId: idSchema,
    fuse: z.enum(FUSES).default("impact"),
    targetId: idSchema.optional(),
    at: positionSchema.optional(),
  },
  run(tx, order) {
    const { targetId = null, fuse } = order;
    const attacker = readyAttacker(tx, order);
    const named = targetId === null ? null : targetCharacter(tx, characters, targetId);
    const plan = planThrow(tx.seenBy(tx.sender), order);
    // Nobody misses an explosion, so the card is open, and leaves a hidden target out.
    const target = named?.hidden ? null : named;
    const veil = veilOf(distanceKnownTo(tx, attacker, named), true);
    if (named && plan.bearing.on === "plane") oppose(tx, attacker.id, named.id);
    const cardId = openAttack(tx, { attacker, target, audience: "all", veil }, plan, order);
    const left = wield(tx, attacker.id, order.weaponId, 1);
    addLine(tx, cardId, phrase("grenades-left", { left }), {
      private: attacker.npc || attacker.hidden,
    });

    const { parts, difficulty, charge, line, bearing } = plan;
    const thrown = {
      thrower: actorOf(attacker),
      targetId,
      charge,
      fuse,
      metres: bearing.metres,
      aim: line?.to ?? null,
      ...(veil && { veil }),
    };
    const then = next(grenadeLands, {
      thrown,
      from: line?.from ?? null,
      flight: flightOf(tx.view, thrown),
      turnId: tx.one(fight).turnId,
    });
    rollCheck(tx, cardId, {
      character: tx.get(characters, attacker.id),
      parts,
      difficulty,
      then,
    });
    return phrase("grenade-thrown", { name: attacker.name });
  },
});
