import { expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { scene } from "./testing/scene";

/** Vera and a dog are at the pumps; Gleb and a bandit stay in the first scene. */
function parted() {
  const cast = scene(
    { vera: { weapons: ["pm"] }, gleb: {}, dog: { npc: true }, bandit: { npc: true } },
    { seed: 1 },
  );
  return { ...cast, pumps: split(cast.game, "Pumps", [cast.vera, cast.dog]) };
}

test("two fights run at once, and nobody attacks from one into the other", () => {
  const { gm, vera, gleb, dog, bandit, dice, pumps } = parted();
  const fight = (hero, foe) => {
    dice.next([18, 2]);
    gm.send({ type: "fight.start", party: [hero.id], foes: [foe.id] });
  };
  fight(gleb, bandit);
  const frames = gleb.seat.received.length;
  gm.looking = pumps;
  fight(vera, dog);
  expect(refusalOf(() => vera.attacks(bandit, 1))).toBe("no-such-character");
  vera.endsTurn();
  gm.send({ type: "fight.end", fightId: gm.view.all("fight")[0].id });
  expect(gleb.seat.received).toHaveLength(frames);
  gm.looking = "only";
  expect(gleb.fighter.acting).toBe(true);
});

test("a find lies in its scene, is handed only to someone there, and goes with its carrier", () => {
  const { gm, vera, gleb, pumps } = parted();
  gm.looking = pumps;
  gm.send({ type: "find.place", row: "ember" });
  const [{ id: findId }] = vera.seat.view.all("find");
  const hands = (from, to) => from.seat.send({ type: "find.move", findId, toId: to.id });
  expect(gleb.seat.traffic).not.toContain(findId);
  expect(refusalOf(() => hands(gleb, gleb))).toBe("no-such-find");

  hands(vera, vera);
  expect(refusalOf(() => hands(vera, gleb))).toBe("no-such-character");
  gm.send({ type: "scene.end", sceneId: pumps });
  hands(vera, gleb);
  expect(gleb.seat.view.all("find")).toHaveLength(1);
});
