import { describe, expect, test, vi } from "vitest";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { toy, toyCharacters } from "@/rules/testing/toy";
import { createCharacter } from "../characters/create";
import { chatEntries } from "../chat/topic";
import { decide } from "../decide";
import { handouts } from "../prep/handouts";
import { maps } from "../map/records";
import { NOBODY, ONLOOKER } from "../viewer";
import { waitsIn } from "../waits/waiting";
import { scenesIn } from "./lookup";

function table() {
  const game = new Game(toy);
  const idOf = (name) => game.reader.all(toyCharacters).find((each) => each.name === name).id;
  const [ann, bob] = ["Ann", "Bob"].map((name) => {
    const seat = game.seat(name);
    seat.send({ type: "character.take", templateId: "hero", name });
    return Object.assign(seat, { id: idOf(name) });
  });
  const { gm } = game;
  const npc = (name) =>
    game.arrange((tx) =>
      tx.inScene(gm.view.sceneId, () =>
        createCharacter(tx, { name, npc: true, stance: "hostile", sheet: { gold: 0, fame: 0 } }),
      ),
    );
  const bring = (sceneId, ...cast) =>
    gm.send({ type: "scene.move", sceneId, characterIds: cast.map(({ id }) => id) });
  const where = ({ id }) => game.reader.find(toyCharacters, id)?.sceneId;
  return { game, gm, ann, bob, npc, bring, where };
}
const says = (seat, text, more = {}) => seat.send({ type: "chat.say", text, ...more });
const heard = (seat) => seat.entries(chatEntries).map(({ view }) => view.text);
const gains = (seat, { id }) => seat.send({ type: "gain", characterId: id, stat: "fame", by: 1 });
const undoLabels = (gm, sceneId) =>
  gm.view
    .at(sceneId)
    .one("undo")
    .labels.map(({ code }) => code);

describe("what happens elsewhere", () => {
  test("includes where the others have moved on to, until one joins them or the log is opened", () => {
    const { game, gm, ann, bob, bring } = table();
    const rename = (name) => gm.send({ type: "scene.update", sceneId: "only", name });
    const known = (seat) => seat.view.find("scene", "only").names.map(({ name }) => name);
    rename("Yard");
    says(bob, "in the yard");
    split(game, "Morgue", [ann]);
    const frames = ann.received.length;
    rename("Store");
    says(bob, "in the store");
    expect(ann.received).toHaveLength(frames);
    expect(ann.view.find("scene", "only").name).toBe("Yard");
    const { names } = bob.view.find("scene", "only");
    const placeOf = ({ seq }) => names.findLast(({ since }) => since <= seq).name;
    expect(bob.entries(chatEntries).map(placeOf)).toEqual(["Yard", "Store"]);

    rename("Quay");
    bring("only", ann);
    expect(known(ann)).toEqual(["", "Yard", "Quay"]);
    expect(ann.traffic).not.toContain("Store");
    gm.send({ type: "scene.update", sceneId: "only", open: true });
    expect(known(ann)).toEqual(["", "Yard", "Store", "Quay"]);
  });

  test("includes what a scene was called while it was prepared, or is called once it is left", () => {
    const { game, gm, ann, bring } = table();
    const sceneId = split(game, "Ambush", []);
    gm.send({ type: "scene.update", sceneId, name: "Cellar", open: true });
    bring(sceneId, ann);
    bring("only", ann);
    gm.send({ type: "scene.update", sceneId, name: "Second ambush" });
    expect(ann.view.find("scene", sceneId)).toMatchObject({ name: "Cellar", entered: true });
    expect(ann.traffic).not.toMatch(/ambush/i);
  });

  test("sends no frame, and stays a secret after the party meets, until the GM opens it", () => {
    const { game, gm, ann, bob, bring } = table();
    says(ann, "together");
    const morgue = split(game, "Morgue", [ann]);
    const frames = bob.received.length;
    says(ann, "a body");
    says(ann, "psst", { audience: "gm" });
    gains(ann, ann);
    expect(bob.received).toHaveLength(frames);

    says(ann, "brb", { audience: "table" });
    says(bob, "pumps");
    bring("only", ann);
    says(bob, "again");
    expect(heard(bob)).toEqual(["together", "brb", "pumps", "again"]);
    expect(heard(ann)).toEqual(["together", "a body", "psst", "brb", "again"]);
    expect(bob.traffic).not.toContain("Morgue");
    expect(heard(game.seat("Newcomer"))).toEqual(["together", "brb", "again"]);

    gm.send({ type: "scene.update", sceneId: morgue, open: true });
    expect(heard(bob)).toEqual(["together", "a body", "brb", "pumps", "again"]);
  });

  test("leaves a companion a name, and nothing of how they fare or who is with them", () => {
    const { game, ann, bob, npc } = table();
    const coroner = npc("Coroner");
    split(game, "Morgue", [ann, coroner]);
    expect(bob.view.all("character").map(({ name }) => name)).toEqual(["Bob"]);
    expect(bob.view.everywhere.find("character", coroner.id)).toBeUndefined();
    expect(bob.view.everywhere.find("character", ann.id)).toMatchObject({
      name: "Ann",
      sceneId: "elsewhere",
      template: "hero",
      outward: null,
    });
  });

  test("is read by all in a scene that is open from the start, but for what was prepared in it", () => {
    const { game, gm, ann, bob, bring } = table();
    gm.looking = split(game, "Bar", [], { open: true });
    says(gm, "a stool");
    expect(heard(bob)).toEqual([]);
    bring(gm.looking, ann);
    says(ann, "cheers");
    expect([ann, bob].map(heard)).toEqual([["cheers"], ["cheers"]]);
  });

  test("includes its map and the handouts shown there", () => {
    const { game, gm, ann, bob } = table();
    gm.looking = split(game, "Morgue", [ann]);
    gm.send({ type: "map.add", name: "Cellar", ground: { columns: 9, rows: 9, metres: 1 } });
    gm.send({ type: "map.show", mapId: game.reader.all(maps)[0].id });
    gm.send({ type: "handout.save", title: "Report", text: "Drowned" });
    const handoutId = game.reader.all(handouts)[0].id;
    gm.send({ type: "handout.show", handoutId });
    expect(ann.traffic).toMatch(/Cellar.*Drowned/);
    expect(bob.traffic).not.toMatch(/Cellar|Report/);
    gm.send({ type: "handout.show", handoutId, audience: "table" });
    expect(bob.traffic).toContain("Drowned");
  });
});

test("a prepared scene leaves no trace, and the party that enters it together has no secrets", () => {
  const { game, gm, ann, bob, npc, bring } = table();
  const frames = bob.received.length;
  gm.looking = split(game, "Crypt", []);
  npc("Ghoul");
  says(gm, "rehearsal");
  expect(bob.received).toHaveLength(frames);

  bring(gm.looking, ann, bob);
  says(gm, "a stench");
  const newcomer = game.seat("Newcomer");
  expect(heard(newcomer)).toEqual(["a stench"]);
  expect(newcomer.view.all("character")).toHaveLength(3);
});

test("a spectator and the table view follow the scene that the GM chose for them", () => {
  const { game, gm, ann, bob } = table();
  const guest = game.seat("Guest", "spectator");
  const sceneId = split(game, "Morgue", [ann]);
  const round = (n) => [says(ann, `morgue ${n}`), says(bob, `pumps ${n}`)];
  const shown = (viewer) => game.snapshot(viewer).entries.flatMap(({ view }) => view.text ?? []);
  round(1);
  gm.send({ type: "scene.follow", sceneId, seatId: guest.seatId });
  round(2);
  gm.send({ type: "scene.follow", sceneId, seatId: null });
  round(3);
  expect(heard(guest)).toEqual(["pumps 1", "morgue 2", "morgue 3"]);
  expect(shown(ONLOOKER)).toEqual(["pumps 1", "pumps 2", "morgue 3"]);
  expect(shown(NOBODY)).toEqual([]);
});

test("a command acts with its character, else where it was sent, else where its sender is", () => {
  const { game, gm, ann, bob } = table();
  const morgue = split(game, "Morgue", [ann]);
  const last = () => gm.replica.entries.at(-1).sceneId;
  gm.looking = "only";
  gains(gm, ann);
  expect(last()).toBe(morgue);
  says(gm, "here");
  expect(last()).toBe("only");
  says(ann, "there");
  expect(last()).toBe(morgue);
  bob.looking = morgue;
  expect(refusalOf(() => says(bob, "let me in"))).toBe("not-in-scene");
});

test("each scene awaits its own posts, and a character's wait goes with them", () => {
  const { game, gm, ann, bob } = table();
  gm.send({ type: "post.await", characterIds: [ann.id, bob.id] });
  const morgue = split(game, "Morgue", [ann]);
  const awaited = (sceneId) => waitsIn(gm.view.at(sceneId)).map(({ characterId }) => characterId);
  expect([awaited("only"), awaited(morgue)]).toEqual([[bob.id], [ann.id]]);
  ann.send({ type: "post.write", characterId: ann.id, text: "I look" });
  expect([awaited("only"), awaited(morgue)]).toEqual([[bob.id], [null]]);
  expect(waitsIn(bob.view.everywhere)).toHaveLength(1);
});

test("nobody leaves with a question open", () => {
  const { game, gm, ann } = table();
  gm.send({ type: "offer", characterId: ann.id, stat: "gold", by: 1 });
  expect(refusalOf(() => split(game, "Morgue", [ann]))).toBe("answer-before-leaving");
});

describe("undo", () => {
  test("takes back this scene's last action, and leaves the other's", () => {
    const { game, gm, ann, bob } = table();
    const morgue = split(game, "Morgue", [ann]);
    gains(ann, ann);
    gains(bob, bob);
    gm.looking = morgue;
    game.undo();
    const fame = ({ id }) => game.reader.get(toyCharacters, id).sheet.fame;
    expect([fame(ann), fame(bob)]).toEqual([0, 1]);
  });

  test("of the split names what was done since in the other scene, and takes it along", () => {
    const { game, gm, ann, bob } = table();
    const before = game.undoable();
    const morgue = split(game, "Morgue", [ann]);
    gains(bob, bob);
    expect(undoLabels(gm, "only")).toEqual(["gain"]);
    expect(undoLabels(gm, morgue)).toEqual(["scene-added", "gain"]);
    gm.looking = morgue;
    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test("of a scene strands nobody who joined it since, and opens nothing", () => {
    const { game, gm, ann, bob, where } = table();
    const morgue = split(game, "Morgue", [ann], {});
    ann.send({ type: "character.take", templateId: "hero", name: "Twin" });
    says(ann, "a body");
    const twin = ann.view.all("character").find(({ name }) => name === "Twin");
    expect(where(twin)).toBe(morgue);
    game.undo();
    expect(where(twin)).toBe("only");
    expect([heard(gm), heard(ann), heard(bob)]).toEqual([["a body"], ["a body"], []]);
  });
});

describe("closing a scene", () => {
  test("clears its extras and its map, keeps who has a name, and is undone in one step", () => {
    const { game, gm, ann, npc, bring, where } = table();
    const morgue = (gm.looking = split(game, "Morgue", [ann]));
    const [extra, coroner] = ["Orderly 1", "Coroner", "Orderly 2"].map(npc);
    gains(gm, coroner);
    gm.send({ type: "map.add", name: "Cellar", ground: { columns: 9, rows: 9, metres: 1 } });
    gm.send({ type: "map.show", mapId: game.reader.all(maps)[0].id });
    const before = game.undoable();

    gm.send({ type: "scene.end", sceneId: morgue });
    gm.looking = "only";
    expect([where(ann), where(extra)]).toEqual(["only", undefined]);
    expect(scenesIn(gm.view)).toHaveLength(1);
    expect(ann.view.everywhere.all("character")).toHaveLength(2);
    expect(ann.view.all("map")).toEqual([]);

    bring("only", coroner);
    expect(ann.view.find("character", coroner.id).outward).toEqual({ fame: 1 });
    game.undo();
    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test("lets somebody from the library return as they left, and makes no twin of them", () => {
    const { game, gm, npc } = table();
    const named = (name) => game.reader.all(toyCharacters).filter((each) => each.name === name);
    const stance = "neutral";
    gm.send({
      type: "character.add",
      copyOf: npc("Rat 1").id,
      name: "Clerk",
      stance,
      library: true,
    });
    const comesIn = () => gm.send({ type: "character.add", copyOf: original.id });
    const [original] = named("Clerk");
    comesIn();
    gains(
      gm,
      named("Clerk").find(({ status }) => status === "active"),
    );
    gm.send({ type: "scene.end", sceneId: "only" });
    comesIn();
    expect(named("Clerk").map(({ status, sheet }) => [status, sheet.fame])).toEqual([
      ["library", 0],
      ["active", 1],
    ]);
  });

  test("only clears it, if it is the one that the campaign has", () => {
    const { gm, ann, npc, where } = table();
    const [extra] = ["Rat 1", "Rat 2"].map(npc);
    gm.send({ type: "scene.end", sceneId: "only" });
    expect([where(ann), where(extra)]).toEqual(["only", undefined]);
    expect(scenesIn(gm.view)).toHaveLength(1);
  });

  test("works for the first scene too, which comes back when the last one closes", () => {
    const { game, gm, ann, bob, where } = table();
    const morgue = split(game, "Morgue", [ann]);
    gm.send({ type: "scene.end", sceneId: "only" });
    expect(where(bob)).toBe(morgue);
    says(gm, "a script speaks");
    expect(gm.replica.entries.at(-1).sceneId).toBe(morgue);
    gm.send({ type: "scene.end", sceneId: morgue });
    expect([where(ann), where(bob)]).toEqual(["only", "only"]);
  });
});

test("undo in a scene that was only prepared takes nothing from the others", () => {
  const { game, gm, ann } = table();
  const cellar = split(game, "Cellar", []);
  gains(ann, ann);
  expect(undoLabels(gm, cellar)).toEqual(["scene-added"]);
});

test("a post that was sent from a scene is refused once its author is in another", () => {
  const { game, ann, bring } = table();
  ann.looking = split(game, "Pumps", [ann]);
  bring("only", ann);
  const post = { type: "post.write", characterId: ann.id, text: "I tell nobody." };
  expect(refusalOf(() => ann.send(post))).toBe("not-in-scene");
});

test("the GM's post is awaited when the last of the awaited leaves, and after the scene is closed", () => {
  const { game, gm, ann, bob } = table();
  const awaited = (id) => waitsIn(gm.view.at(id)).map(({ characterId }) => characterId);
  gm.send({ type: "post.await", characterIds: [ann.id, bob.id] });
  bob.send({ type: "post.write", characterId: bob.id, text: "I wait." });
  const roof = split(game, "Roof", [ann]);
  expect(["only", roof].map(awaited)).toEqual([[null], [ann.id]]);
  ann.send({ type: "post.write", characterId: ann.id, text: "I climb." });
  gm.looking = "only";
  gm.send({ type: "post.skip", characterId: null });
  gm.send({ type: "scene.end", sceneId: roof, toId: "only" });
  expect(awaited("only")).toEqual([null]);
});

test("a number in a name makes an extra only among namesakes", () => {
  const { game, gm, npc } = table();
  for (const name of ["Agent 47", "Cultist 1", "Cultist 2"]) npc(name);
  gm.send({ type: "scene.end", sceneId: "only" });
  const kept = game.reader.all(toyCharacters).filter(({ offstage }) => offstage);
  expect(kept.map(({ name }) => name)).toEqual(["Agent 47"]);
});

test("twenty scenes run at once, and no more", () => {
  const { game } = table();
  for (let n = 2; n <= 20; n++) split(game, `Scene ${n}`, []);
  expect(refusalOf(() => split(game, "One more", []))).toBe("scene-limit");
});

test("a command looks at no scene that it does not touch", () => {
  const { game, gm, ann } = table();
  const looks = () => {
    const scans = vi.spyOn(game.store, "all");
    const sent = { ...circumstances, records: game.store, seq: game.seq + 1, sender: ann.viewer };
    const { changes } = decide(
      sent,
      { type: "gain", characterId: ann.id, stat: "fame", by: 1 },
      new Map(),
    );
    const kinds = scans.mock.calls.flat();
    scans.mockRestore();
    return { kinds, changed: changes.map(({ kind }) => kind) };
  };
  const circumstances = { ruleset: toy, now: 0, dice: game.dice, newId: () => crypto.randomUUID() };
  const alone = looks();
  for (let n = 0; n < 30; n++) {
    const sceneId = split(game, `Scene ${n}`, []);
    if (n % 2 === 0) gm.send({ type: "scene.end", sceneId });
  }
  gains(ann, ann);
  expect(looks()).toEqual(alone);
  expect(alone.kinds).not.toContain("scene");
});
