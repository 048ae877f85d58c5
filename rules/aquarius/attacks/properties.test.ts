import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { poolSize } from "../checks/pool";
import { cards } from "../checks/card";
import { planThrow } from "../grenades/throw-plan";
import { fightIn } from "../rounds/order";
import { fullRounds } from "../arms/arms";
import { FIRE_MODES } from "./fire-modes";
import { planShot } from "./shot";
import { planStrike } from "./strike";
import { fight } from "./testing";

const RUNS = { seed: 20_260_101, numRuns: 25 };
const KIT = { agility: 3, skills: { shooting: 3, dodge: 2, athletics: 3 } };
const CAST = {
  vera: { ...KIT, luck: 2, weapons: ["uzi", "knife", "offensive"], sheet: { xp: 1 } },
  gleb: { ...KIT, weapons: ["pm", "club", "defensive", "pm"], sheet: { armour: "vest" } },
  guard: { ...KIT, npc: true, weapons: ["shotgun", "axe", "offensive"], sheet: { size: "dog" } },
};

const deed = fc.record({
  kind: fc.constantFrom("shoot", "shoot", "shoot", "strike", "throw", "reload", "wait", "pass"),
  target: fc.nat(1),
  actions: fc.integer({ min: 1, max: 4 }),
  mode: fc.constantFrom("single", ...FIRE_MODES),
  aim: fc.constantFrom("torso", "torso", "head"),
  metres: fc.constantFrom(1, 2, 15, 45, 400),
  cover: fc.constantFrom("open", "tree", "concrete"),
  fuse: fc.constantFrom("impact", "timed"),
  defence: fc.constantFrom("dodge", "none"),
});
const evening = fc.tuple(fc.nat(), fc.array(deed, { minLength: 12, maxLength: 24 }));

/** The command for a deed, and the preview that the actor's own device would show. */
function compose(actor, target, { kind, actions, mode, aim, metres, cover, fuse }) {
  const order = { characterId: actor.id, actions, targetId: target.id, metres };
  const planned = (type, plan, more) => ({
    command: { type, ...order, ...more },
    plan: plan(actor.seat.view, { ...order, ...more }),
  });
  if (kind === "shoot")
    return planned("attack.shoot", planShot, { weaponId: "w1", mode, aim, cover });
  if (kind === "strike") return planned("attack.strike", planStrike, { weaponId: "w2" });
  if (kind === "throw") return planned("grenade.throw", planThrow, { weaponId: "w3", fuse });
  if (kind === "wait") return { command: { type: "turn.wait", characterId: actor.id } };
  if (kind === "reload")
    return { command: { type: "weapon.reload", characterId: actor.id, weaponId: "w1", actions } };
  return { command: { type: "turn.end", turnId: fightIn(actor.seat.view).turnId } };
}

function answerAll(gm, { defence, actions }) {
  for (let [prompt] = gm.prompts; prompt; [prompt] = gm.prompts) {
    const { id: promptId, kind } = prompt;
    const answer = kind === "defence" ? { defence, actions } : "luck";
    if (refusalOf(() => gm.send({ type: "prompt.answer", promptId, answer })))
      gm.send({ type: "prompt.default", promptId });
  }
}

/** Plays random deeds, and hands each to `check`, which calls `play` to carry it out. */
function playing(check) {
  fc.assert(
    fc.property(evening, ([seed, deeds]) => {
      const made = fight(CAST, { seed });
      const all = [made.vera, made.gleb, made.guard];
      for (const each of deeds) {
        const actor = all.find(({ id }) => id === fightIn(made.gm.view).acting);
        if (!actor) return;
        const { command, plan } = compose(
          actor,
          all.filter((other) => other !== actor)[each.target],
          each,
        );
        const play = () => {
          const refused = refusalOf(() => actor.seat.send(command));
          answerAll(made.gm, each);
          return refused;
        };
        check({ ...made, all, plan, play });
      }
    }),
    RUNS,
  );
}

test("[ammunition] never goes negative, nor over a full load", () => {
  playing(({ all, gm, play }) => {
    play();
    for (const weapon of all.flatMap(({ sheet }) => sheet.weapons)) {
      expect(weapon.rounds).toBeGreaterThanOrEqual(0);
      expect(weapon.rounds).toBeLessThanOrEqual(fullRounds(gm.view, weapon));
    }
  });
});

test("[pool-size] the previewed pool is the one rolled, and the previewed obstacle the refusal", () => {
  playing(({ gm, plan, play }) => {
    const earlier = gm.entries(cards).length;
    const refused = play();
    if (!plan) return;
    expect(refused).toBe(plan.obstacle?.code ?? null);
    if (refused) return;
    const { hand, opponent, difficulty } = gm.entries(cards)[earlier].view.roll;
    const parts = plan.parts ?? (opponent ? plan.defended : plan.still);
    expect([hand.dice.parts, hand.dice.faces.length, difficulty]).toEqual([
      parts,
      poolSize(gm.view, parts),
      plan.difficulty,
    ]);
  });
});

test("an action and its undo restore the records", () => {
  playing(({ game, play }) => {
    const before = game.undoable();
    if (!play()) game.undo();
    expect(game.undoable()).toEqual(before);
    play();
  });
});
