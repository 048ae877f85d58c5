import { describe, expect, test } from "vitest";
import { importFile, linesOf, showPicture } from "../support/campaign-file";
import { refusalOf } from "../support/client";
import { uploadPicture } from "../support/raw-calls";
import { runningServer } from "../support/running-server";
import { openTable, registerGm, seatAt } from "../support/seats";
import { DATABASES } from "../support/server";

const PLAY = /Vera|Marina|Said aloud/;

async function viewsOf(seat, wanted) {
  const { records } = await seat.snapshot();
  return records.filter(({ kind }) => kind === wanted).map(({ view }) => view);
}

async function hasImage({ client, campaignId }, imageId) {
  return (await client.fetch(`/api/campaigns/${campaignId}/images/${imageId}`)).ok;
}

describe.each(DATABASES)("using prep again on %s", (database) => {
  const running = runningServer({ database });

  test("a new campaign, and a file for another GM, have the prep and none of the play", async () => {
    const marina = await registerGm(running());
    const { id: campaignId } = await marina.api.campaign.createDemo.mutate({ ruleset: "aquarius" });
    const gm = await seatAt(marina, campaignId);
    const vera = await gm.seatGuest("Vera");
    const characterId = (await viewsOf(gm, "character")).find(({ name }) => name === "Vera").id;
    await vera.command({ type: "character.claim", characterId });
    await vera.command({ type: "chat.say", text: "Said aloud" });
    const face = await uploadPicture(vera);
    await vera.command({ type: "portrait.set", characterId, imageId: face });
    const photo = await showPicture(gm, "Photo");
    const update = [{ id: "ak47", values: { magazine: 45 } }];
    await gm.command({ type: "rows.update", table: "weapons", update });

    const response = await marina.fetch(`/api/campaigns/${campaignId}/prep`);
    const file = Buffer.from(await response.arrayBuffer());
    const records = linesOf(file).filter((line) => !line.startsWith('{"line":"image"'));
    expect(records.join()).not.toMatch(PLAY);
    const oleg = await registerGm(running(), { name: "Oleg" });
    const again = await marina.api.campaign.createFromPrep.mutate({ campaignId, name: "Again" });
    const copies = {
      Marina: await seatAt(marina, again.id),
      Oleg: await seatAt(oleg, (await importFile(oleg, file)).id),
    };

    for (const [name, copy] of Object.entries(copies)) {
      expect((await copy.snapshot()).entries.map(({ kind }) => kind)).toEqual([]);
      expect(await viewsOf(copy, "seat")).toMatchObject([{ name }]);
      for (const kind of ["page", "encounter", "map", "table.weapons"]) {
        const ours = await viewsOf(gm, kind);
        expect(await viewsOf(copy, kind)).toEqual(expect.arrayContaining(ours));
      }
      expect([await hasImage(copy, photo), await hasImage(copy, face)]).toEqual([true, false]);
      const gleb = await copy.seatGuest("Gleb");
      for (const kind of ["handout", "character", "map"])
        expect(await viewsOf(gleb, kind)).toEqual([]);
      await gleb.command({ type: "character.take", templateId: "driver" });
      for (const { id: encounterId } of await viewsOf(copy, "encounter")) {
        await copy.command({ type: "encounter.start", encounterId });
        const [{ actionId }] = await viewsOf(copy, "undo");
        await copy.command({ type: "action.undo", actionId });
      }
    }
  });

  test("an NPC is copied, with a portrait, only from my own campaign of the same game", async () => {
    const from = await openTable(running());
    await from.command({ type: "character.add", name: "Miller", library: true });
    const fromId = from.campaignId;
    const [{ id: characterId }] = await from.api.npc.list.query({ campaignId: fromId });
    const imageId = await uploadPicture(from);
    await from.command({ type: "portrait.set", characterId, imageId });
    const copyInto = ({ api, campaignId }) =>
      api.npc.copy.mutate({ campaignId, fromId, characterIds: [characterId] });

    const [mine, zone] = [await openTable(from.client), await openTable(from.client, "zone")];
    expect((await refusalOf(copyInto(zone))).code).toBe("npc-other-game");
    expect((await refusalOf(copyInto(await openTable(running())))).code).toBe("not-seated");
    await copyInto(mine);
    await from.api.campaign.delete.mutate({ campaignId: fromId });
    expect(await viewsOf(mine, "character")).toMatchObject([{ name: "Miller", portrait: imageId }]);
    expect(await hasImage(mine, imageId)).toBe(true);
  });
});
