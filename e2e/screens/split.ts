import { addFoe, addPlayer, long, newTable } from "./scene";
import type { Leg } from "./tour";

export const splitParty: Leg = {
  name: "a split party",
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const [asya] = [await addPlayer(gm, "Asya"), await addPlayer(gm, "Oleg")];
    await addFoe(gm, "guard");
    await gm.command({ type: "character.add", name: long("Coroner") });
    await gm.command({ type: "scene.add", name: long("Cellar") });
    const phone = await tour.open("phone", asya.seat);
    await phone.getByRole("textbox").fill("Nobody is listening");
    await gm.command({ type: "scene.add", name: long("Morgue"), characterIds: [asya.id] });
    await asya.seat.command({ type: "dice.roll", expression: "3d6" });
    await tour.stop(phone, "a line begun in another scene");
    await tour.explore(await tour.open("desk", gm), "three scenes");
    await tour.stop(await tour.open("phone", gm), "three scenes on a phone");
  },
};
