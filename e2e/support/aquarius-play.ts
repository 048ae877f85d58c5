import type { Seat } from "./seats";

const A_CHECK = { test: { attribute: "agility" }, difficulty: 12 };

/** A test knows the shape of what it asked for. */
export type Shown = ReturnType<typeof JSON.parse>;

/** The views of one kind of record that a seat has now. */
export async function viewsOf(seat: Seat, kind: string): Promise<Shown[]> {
  const { records } = await seat.snapshot();
  return records.filter((record) => record.kind === kind).map(({ view }) => Object(view));
}

/** Gives the seat a ready-made character, and returns its id. */
export async function takeCharacter(seat: Seat, templateId = "shooter"): Promise<string> {
  await seat.command({ type: "character.take", templateId });
  const characters = await viewsOf(seat, "character");
  return characters.find(({ seatId }) => seatId === seat.seatId).id;
}

/** The GM asks for a check. Returns the id of the prompt. */
export async function askForCheck(gm: Seat, characterId: string): Promise<string> {
  await gm.command({ type: "check.request", characterIds: [characterId], ...A_CHECK });
  const prompts = await viewsOf(gm, "prompt");
  return prompts.find(({ kind }) => kind === "check").id;
}
