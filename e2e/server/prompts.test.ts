import { describe, expect, test } from "vitest";
import { askForCheck, takeCharacter, viewsOf } from "../support/aquarius-play";
import { refusalOf } from "../support/client";
import { follow, wholeLog } from "../support/follower";
import { runningServer } from "../support/running-server";
import { openTable } from "../support/seats";
import { DATABASES } from "../support/server";
import { until } from "../support/until";

describe.each(DATABASES)("prompts on %s", (database) => {
  const server = runningServer({ database });

  async function awaitedRoll() {
    const gm = await openTable(server());
    const vera = await gm.seatGuest("Vera");
    const promptId = await askForCheck(gm, await takeCharacter(vera));
    return { gm, vera, answer: { type: "prompt.answer", promptId, answer: "roll" } };
  }

  test("of racing answers the first wins, and the dice are rolled once", async () => {
    const { gm, vera, answer } = await awaitedRoll();
    const before = await wholeLog(gm);
    const racers = [vera, gm, vera, gm].map((seat) => seat.command(answer));
    const outcomes = await Promise.allSettled(racers);

    const losers = racers.filter((_, index) => outcomes[index]?.status === "rejected");
    expect(losers).toHaveLength(3);
    for (const loser of losers) {
      expect(await refusalOf(loser)).toMatchObject({ code: "prompt-closed", status: 409 });
    }
    expect(await wholeLog(gm)).toHaveLength(before.length + 1);
  });

  test("a kill in the middle of a chain keeps its dice, its prompt and its undo", async () => {
    const { gm, vera, answer } = await awaitedRoll();
    const phone = await follow(vera);
    const [sheet] = await viewsOf(vera, "character");
    await server().dice.next(Array(20).fill(1));
    const rolled = await vera.command(answer, "roll");
    const [offer] = await viewsOf(vera, "prompt");
    const log = await wholeLog(vera);
    expect(offer.kind).toBe("luck");

    await server().restart();
    await until("the phone to come back", () => phone.snapshots.length === 2);
    expect(phone.records).toContainEqual({ kind: "prompt", id: offer.id, view: offer });
    expect(await vera.command(answer, "roll")).toEqual(rolled);
    expect(await wholeLog(vera)).toEqual(log);

    await vera.command({ type: "prompt.answer", promptId: offer.id, answer: "luck" });
    expect((await viewsOf(vera, "character"))[0].sheet.luck).toBe(sheet.sheet.luck - 1);

    const [{ actionId }] = await viewsOf(gm, "undo");
    await phone.reaches(await gm.command({ type: "action.undo", actionId }));
    expect(await viewsOf(vera, "character")).toEqual([sheet]);
    expect(phone.replica.entries).toEqual(await wholeLog(vera));
    expect(phone.replica.entries.at(-1)?.struck).toBe(true);
  });
});
