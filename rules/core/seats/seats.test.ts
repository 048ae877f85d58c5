import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toyTable } from "@/rules/testing/toy-table";
import { LIMITS } from "../limits";
import { ANY_GM } from "../viewer";
import { ownWaits } from "../waits/waiting";
import { knockOfAccount } from "./knock";
import { seatOfAccount, seats } from "./seat";

function table() {
  const { game, gm, ann, bob, characterId } = toyTable();
  const knock = (accountId, seatId = ann.seatId, name = "Ann") => {
    game.commit(ANY_GM, { type: "seat.knock", accountId, seatId, name, code: "4821" });
    return knockOfAccount(game.reader, accountId).id;
  };
  const admit = (knockId, more) => gm.send({ type: "seat.admit", knockId, ...more });
  const holders = ({ seatId } = ann) => game.reader.get(seats, seatId).accountIds;
  return { game, gm, ann, bob, characterId, knock, admit, holders, first: holders()[0] };
}

describe("a knock", () => {
  test("goes with the seat that it asks for", () => {
    const { gm, ann, knock } = table();
    knock("phone");
    gm.send({ type: "seat.remove", seatId: ann.seatId });
    expect(gm.view.all("knock")).toEqual([]);
  });

  test("is the GMs' alone to see, and waits for them", () => {
    const { gm, ann, knock } = table();
    const id = knock("phone");
    expect(gm.view.all("knock")).toEqual([
      { id, seatId: ann.seatId, name: "Ann", code: "4821", since: expect.any(Number) },
    ]);
    expect(ann.view.all("knock")).toEqual([]);
    expect(ownWaits(gm.view)).toMatchObject([{ kind: "knock", subjectId: id }]);
    expect(ann.view.all("wait")).toEqual([]);
  });

  test("sent twice is one, and for another name replaces the first", () => {
    const { gm, bob, knock } = table();
    expect(knock("phone")).toBe(knock("phone"));
    knock("phone", bob.seatId, "Bob");
    expect(gm.view.all("knock")).toMatchObject([{ name: "Bob" }]);
  });

  test("adds a browser to the seat, once, or replaces those that are lost", () => {
    const { knock, admit, holders, first } = table();
    const knockId = knock("phone");
    admit(knockId);
    expect(holders()).toEqual([first, "phone"]);
    expect(refusalOf(() => admit(knockId))).toBe("knock-gone");
    admit(knock("new phone"), { lost: true });
    expect(holders()).toEqual(["new phone"]);
  });

  test("under a name that no seat has, goes where the GM says", () => {
    const { bob, knock, admit, holders } = table();
    const knockId = knock("phone", null, "Robert");
    expect(refusalOf(() => admit(knockId))).toBe("knock-needs-seat");
    admit(knockId, { seatId: bob.seatId });
    expect(holders(bob)).toContain("phone");
  });

  test("never leads to a GM's seat or a removed one, whatever it was when the knock came", () => {
    const { gm, ann, knock, admit } = table();
    const knockId = knock("phone");
    expect(refusalOf(() => admit(knockId, { seatId: gm.seatId }))).toBe("seat-unclaimable");
    gm.send({ type: "seat.update", seatId: ann.seatId, role: "gm" });
    expect(refusalOf(() => admit(knockId))).toBe("seat-unclaimable");
    gm.send({ type: "seat.remove", seatId: ann.seatId });
    expect(refusalOf(() => admit(knockId))).toBe("knock-gone");
  });

  test("lapses when its account joins as a newcomer", () => {
    const { game, gm, knock } = table();
    knock("phone");
    game.commit(ANY_GM, { type: "seat.join", accountId: "phone", name: "Cy", role: "player" });
    expect(gm.view.all("knock")).toEqual([]);
  });

  test("is refused past the limit of the door, and of the seat", () => {
    const { knock, admit, holders } = table();
    while (holders().length < LIMITS.accountsOfSeat) admit(knock(`held ${holders().length}`));
    const ids = Array.from({ length: LIMITS.knocks }, (_, index) => knock(`waiting ${index}`));
    expect(refusalOf(() => knock("one more"))).toBe("knock-limit");
    expect(refusalOf(() => admit(ids[0]))).toBe("seat-device-limit");
    admit(ids[0], { lost: true });
    expect(holders()).toEqual(["waiting 0"]);
  });
});

describe("a seat of several accounts", () => {
  test("outlives all but the last of them", () => {
    const { game, ann, knock, admit, first } = table();
    admit(knock("phone"));
    game.commit(ANY_GM, { type: "seat.forget", accountId: first });
    expect(seatOfAccount(game.reader, "phone")).toMatchObject({ status: "active" });
    game.commit(ANY_GM, { type: "seat.forget", accountId: "phone" });
    expect(game.reader.get(seats, ann.seatId)).toMatchObject({ status: "removed", accountIds: [] });
  });

  test("comes back from removal for the one who is invited again", () => {
    const { game, gm, ann, knock, admit, holders } = table();
    admit(knock("phone"));
    gm.send({ type: "seat.remove", seatId: ann.seatId });
    game.commit(ANY_GM, { type: "seat.join", accountId: "phone", name: "Ann", role: "player" });
    expect(holders()).toEqual(["phone"]);
  });
});

test("a removed player's character is free only once the GM says so", () => {
  const { gm, ann, bob, characterId } = table();
  const claim = () => bob.send({ type: "character.claim", characterId });
  gm.send({ type: "seat.remove", seatId: ann.seatId });
  expect(refusalOf(claim)).toBe("character-taken");
  gm.send({ type: "character.assign", characterId, seatId: null });
  claim();
  expect(bob.view.find("character", characterId).seatId).toBe(bob.seatId);
});

test("a seat of the first release keeps its one account, or its lack of one", () => {
  const [upgrade] = seats.upgrades;
  expect(upgrade({ id: "s", accountId: "a" })).toEqual({ id: "s", accountIds: ["a"] });
  expect(upgrade({ id: "s", accountId: null })).toEqual({ id: "s", accountIds: [] });
});
