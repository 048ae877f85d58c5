import { bringFolder, zipOf } from "../support/folder";
import { NIGHT_FERRY } from "../support/night-ferry";
import { addPlayer, long, newTable } from "./scene";
import type { Leg } from "./tour";

export const investigation: Leg = {
  name: "an investigation",
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const [asya, oleg] = [await addPlayer(gm, "Asya"), await addPlayer(gm, "Oleg")];
    const idOf = async (wanted: string, title = ""): Promise<string | undefined> => {
      const { records } = await gm.snapshot();
      return records.find(
        ({ kind, view }) => kind === wanted && JSON.stringify(view).includes(title),
      )?.id;
    };
    await bringFolder(gm, zipOf(NIGHT_FERRY));
    await gm.command({ type: "evening.start" });
    await gm.command({ type: "page.open", pageId: await idOf("page", "Ferry landing") });
    await gm.command({ type: "scene.update", sceneId: "only", name: long("Landing") });
    await gm.command({ type: "character.add", name: long("Coroner") });
    await gm.command({ type: "handout.show", handoutId: await idOf("handout") });
    for (const title of [long("Salt"), long("Rope")]) {
      await gm.command({ type: "clue.save", title, text: long("More"), leads: [long("Weir")] });
      await gm.command({
        type: "clue.give",
        clueId: await idOf("clue", title),
        characterIds: [oleg.id],
      });
    }
    const clueId = await idOf("clue", "Salt");
    await oleg.seat.command({ type: "clue.tell", clueId, characterId: oleg.id, toIds: [asya.id] });
    await asya.seat.command({ type: "notebook.write", text: long("Ask") });
    await gm.command({ type: "evening.end", eveningId: await idOf("evening") });
    await gm.command({ type: "evening.start" });

    await tour.explore(await tour.open("phone", asya.seat), "a case file");
    const desk = await tour.open("desk", gm);
    await tour.explore(desk, "a page that plays");
    const phone = await tour.open("phone", gm);
    await phone.goto(`/c/${gm.campaignId}/case`);
    await tour.explore(phone, "who knows what");
  },
};
