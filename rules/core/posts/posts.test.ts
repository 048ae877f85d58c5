import { describe, expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { castOf } from "../characters/cast";
import { diceEntries } from "../chat/topic";
import { ownWaits } from "../waits/waiting";
import { posts } from "./post";

describe.each(Object.values(RULESETS))("$id", (ruleset) => {
  function camp() {
    const game = new Game(ruleset);
    const templates = ruleset.templates(game.reader);
    const [vera, gleb] = ["Vera", "Gleb"].map((name) => {
      const sitter = game.seat(name);
      sitter.send({
        type: "character.take",
        templateId: templates.find(({ npc }) => !npc).id,
        name,
      });
      return sitter;
    });
    game.gm.send({
      type: "character.add",
      templateId: templates.find(({ npc }) => npc).id,
      name: "Lurker",
      hidden: true,
    });
    const id = Object.fromEntries(castOf(game.gm.view).map(({ name, id }) => [name, id]));
    const write = (sitter, post) => refusalOf(() => sitter.send({ type: "post.write", ...post }));
    const awaited = () => [game.gm, vera, gleb].map(({ view }) => ownWaits(view).length);
    return { game, gm: game.gm, vera, gleb, id, write, awaited };
  }

  test("a post is spoken as a character, and its note is for the GM and the author", () => {
    const { gm, vera, gleb, id, write } = camp();
    write(vera, {
      characterId: id.Vera,
      text: "*Quietly*",
      aside: "back at 8",
      note: "I pocket the key",
    });

    expect(gleb.latest(posts)).toMatchObject({
      speaker: { name: "Vera" },
      text: "*Quietly*",
      aside: "back at 8",
    });
    expect(gleb.traffic).not.toContain("pocket");
    expect([gm, vera].map((seat) => seat.latest(posts).note)).toEqual([
      "I pocket the key",
      "I pocket the key",
    ]);
  });

  test("a post's dice bear its speaker's name, unless the speaker is hidden", () => {
    const { game, gm, vera, id, write } = camp();
    const names = () => [gm, vera].map((seat) => seat.latest(diceEntries).speakerName);
    game.dice.next(4, 5, 6);
    write(gm, { characterId: id.Gleb, rolls: ["d20"] });
    expect(names()).toEqual(["Gleb", "Gleb"]);
    write(gm, { rolls: ["d20"] });
    expect(names()).toEqual([null, null]);
    write(gm, { characterId: id.Lurker, rolls: ["d20"] });
    expect(names()).toEqual(["Lurker", null]);
    expect(vera.traffic).not.toContain("Lurker");
  });

  test("a note alone, or an edit of a note, sends the others nothing", () => {
    const { gm, vera, gleb, write } = camp();
    write(vera, { text: "Hello" });
    const before = gleb.traffic;
    write(vera, { note: "psst" });
    vera.send({ type: "post.update", entryId: vera.entries(posts)[0].id, note: "and this" });

    expect(gleb.traffic).toBe(before);
    expect(gm.traffic).toContain("psst");
    expect(gm.latest(posts)).toMatchObject({
      note: "and this",
      editedAt: null,
      noteEditedAt: expect.any(Number),
    });
  });

  test("a note with dice shows the others the dice, and no empty post", () => {
    const { game, gm, vera, gleb, id, write } = camp();
    const before = gleb.replica.entries.length;
    game.dice.next(7);
    write(vera, { characterId: id.Vera, note: "I pocket the key", rolls: ["d20"] });

    expect(gleb.replica.entries.slice(before).map(({ kind }) => kind)).toEqual(["dice"]);
    expect(gm.latest(posts).note).toBe("I pocket the key");
  });

  test("a post cannot be edited to nothing, even with a note left in it", () => {
    const { vera, gleb, write } = camp();
    write(vera, { text: "Hello", note: "psst" });
    const entryId = vera.entries(posts)[0].id;

    expect(refusalOf(() => vera.send({ type: "post.update", entryId, text: " " }))).toBe(
      "post-emptied",
    );
    expect(gleb.latest(posts).text).toBe("Hello");
  });

  test("the GM speaks as any NPC, and a hidden one stays nameless", () => {
    const { gm, vera, id, write } = camp();
    write(gm, { characterId: id.Lurker, text: "Come closer" });

    expect(vera.latest(posts)).toMatchObject({
      inCharacter: true,
      speaker: null,
      text: "Come closer",
    });
    expect(vera.traffic).not.toContain("Lurker");
    expect(write(vera, { characterId: id.Gleb, text: "I agree" })).toBe("not-your-character");
  });

  test("words can be added later and are marked so; the roll is out of reach", () => {
    const { game, vera, gleb, write } = camp();
    game.dice.next(3);
    write(vera, { rolls: ["d20"] });
    const [post, roll] = vera.replica.entries.slice(-2);
    vera.send({ type: "post.update", entryId: post.id, text: "I slip." });

    expect(gleb.latest(posts)).toMatchObject({ text: "I slip.", editedAt: expect.any(Number) });
    expect(gleb.replica.entries.slice(-2).map(({ id }) => id)).toEqual([post.id, roll.id]);
    expect(refusalOf(() => vera.send({ type: "post.update", entryId: roll.id, text: "20" }))).toBe(
      "gone",
    );
    expect(refusalOf(() => gleb.send({ type: "post.update", entryId: post.id, text: "" }))).toBe(
      "not-your-post",
    );
    expect(gleb.latest(diceEntries).roll.total).toBe(3);
  });

  test("an attached action shares the commit, and undo takes it back but leaves the words", () => {
    const { game, vera, id, write } = camp();
    write(vera, {
      text: "Call me Fox",
      action: { type: "character.update", characterId: id.Vera, name: "Fox" },
    });
    expect(vera.view.find("character", id.Vera).name).toBe("Fox");

    game.undo();
    expect(vera.view.find("character", id.Vera).name).toBe("Vera");
    expect(vera.entries(posts)).toMatchObject([{ struck: false }]);
  });

  test.each([
    [{ text: " " }, "post-empty"],
    [{ text: "a".repeat(15_000), note: "b".repeat(5001) }, "post-too-long"],
    [{ text: "Hi", rolls: ["d1!"] }, "dice-endless"],
    [{ text: "Hi", action: { type: "evening.start" } }, "gm-only"],
    [{ text: "Hi", action: { type: "chat.say", text: "Hi" } }, "post-not-an-action"],
    [{ text: "Hi", action: { type: "post.write", text: "Hi" } }, "post-not-an-action"],
    [{ text: "Hi", awaits: [] }, "gm-only"],
  ])("a bad post is refused whole (%#)", (post, code) => {
    const { vera, write } = camp();
    expect(write(vera, post)).toBe(code);
    expect(vera.entries(posts)).toEqual([]);
  });

  test("awaited players post in any order, and then the GM is awaited", () => {
    const { gm, vera, gleb, id, write, awaited } = camp();
    write(gm, { text: "A door creaks.", awaits: [id.Vera, id.Gleb] });
    write(gleb, { characterId: id.Gleb, aside: "Will write tonight" });
    expect(awaited()).toEqual([0, 1, 1]);

    write(gleb, { characterId: id.Gleb, text: "I listen." });
    expect(awaited()).toEqual([0, 1, 0]);
    write(vera, { characterId: id.Vera, text: "I open it." });
    expect(awaited()).toEqual([1, 0, 0]);
    write(gm, { text: "Darkness." });
    expect(awaited()).toEqual([0, 0, 0]);
  });

  test("the GM skips a silent player, and an awaited hidden foe is not given away", () => {
    const { gm, vera, id, awaited } = camp();
    gm.send({ type: "post.await", characterIds: [id.Vera, id.Lurker] });
    gm.send({ type: "post.skip", characterId: id.Vera });

    expect(awaited()).toEqual([1, 0, 0]);
    expect(vera.traffic).not.toContain(id.Lurker);
  });

  test("a read mark only rises, never past the log's end, and is private", () => {
    const { game, gm, vera } = camp();
    vera.send({ type: "log.read", seq: 1_000_000 });
    const end = game.seq;
    vera.send({ type: "log.read", seq: 2 });

    expect(vera.view.all("read-mark")).toEqual([{ id: vera.seatId, seq: end }]);
    expect(gm.view.all("read-mark")).toEqual([]);
  });
});
