import { answer, firstOf } from "../../screens/scene";
import type { Client } from "../client";
import { openTable, type Seat } from "../seats";
import type { TestServer } from "../server";
import { ambush, chase, firefight, ritual } from "./fights";
import { bazaar, depot } from "./story";

const SCENES = {
  plane: firefight(false),
  map: firefight(true),
  chase,
  ritual,
  ambush,
  bazaar,
  depot,
};

/** How a scene went on in the release that left it: the GM's views after the answer and each undo. */
export interface Sequence {
  answer: unknown;
  face: number;
  views: Record<string, unknown>[];
}

async function everyDie(server: TestServer, face: number, first: number[] = []): Promise<void> {
  await server.dice.clear();
  await server.dice.next(first, Array<number>(500).fill(face));
}

/** Plays each scene up to its open prompt, in a campaign of that name. */
export async function leaveMidPlay(
  server: TestServer,
  client: Client,
): Promise<({ name: string; gm: Seat } & Omit<Sequence, "views">)[]> {
  const left = [];
  for (const [name, { ruleset, play, answer, face }] of Object.entries(SCENES)) {
    const gm = await openTable(client, ruleset, name);
    await everyDie(server, 3);
    await play(gm, (face, first) => everyDie(server, face, first));
    left.push({ name, gm, answer, face });
  }
  return left;
}

/** Undo starts a wait anew, at the time of day. */
function timeless({ kind, view }: { kind: string; view?: unknown }): unknown {
  return kind === "wait" ? { ...Object(view), since: undefined } : view;
}

/** Answers the open prompt, and then undoes every action, noting the GM's views at each step. */
export async function playOnAndBack(
  server: TestServer,
  gm: Seat,
  { answer: given, face }: Omit<Sequence, "views">,
): Promise<Sequence["views"]> {
  await everyDie(server, face);
  await answer(gm, given);
  await server.dice.clear();
  const views: Sequence["views"] = [];
  for (;;) {
    const { records } = await gm.snapshot();
    const state = records.filter(({ kind }) => !/^(table|settings)\.|^grimoire$/.test(kind));
    views.push(
      Object.fromEntries(state.map((each) => [`${each.kind} ${each.id}`, timeless(each)])),
    );
    const { actionId } = await firstOf(gm, "undo");
    if (actionId === null) return views;
    await gm.command({ type: "action.undo", actionId });
  }
}
