import { z } from "zod";
import { isAble } from "../../characters/player";
import { defineCommand } from "../../command";
import { refuse } from "../../refusal";
import { runningScenes } from "../../scenes/scene";
import { idSchema } from "../../schemas";
import type { Transaction } from "../../transaction";
import { knownMap } from "../pieces";
import { maps } from "../records";
import { type Door, type GameMap, storedMap } from "../shelves";
import { doorsInReach } from "./reach";

function requireHand(tx: Transaction, known: GameMap, door: Door, open: boolean | undefined): void {
  const beside = storedMap(tx)?.id === known.id ? doorsInReach(tx.seenBy(tx.sender), known) : [];
  if (!beside.some((each) => each.door.id === door.id && isAble(tx, each.token.characterId))) {
    refuse("door-too-far", {}, "conflict");
  }
  if (open && !door.open && door.locked) refuse("door-locked", {}, "conflict");
}

/** Off the table every change is prep. On it, only a lock or a secret that the GM adds is. */
function preparedOf(tx: Transaction, mapId: string, was: Door, now: Door): Door["prepared"] {
  if (!runningScenes(tx).some(({ id }) => storedMap(tx.at(id))?.id === mapId)) return undefined;
  const { open, locked, secret } = was.prepared ?? was;
  return { open, locked: locked || now.locked, secret: secret || now.secret };
}

/** A player learns that a door is locked by trying it. The GM opens any. */
export const setDoor = defineCommand({
  type: "door.set",
  who: "player",
  input: {
    mapId: idSchema,
    doorId: idSchema,
    open: z.boolean().optional(),
    locked: z.boolean().optional(),
    secret: z.boolean().optional(),
  },
  run(tx, { mapId, doorId, open, locked, secret }) {
    if ((locked ?? secret) !== undefined && !tx.byGm) refuse("gm-only", {}, "forbidden");
    const known = knownMap(tx, mapId);
    const map = tx.get(maps, mapId);
    const isIt = ({ id }: Door): boolean => id === doorId;
    const door = known.doors.some(isIt) && map.doors.find(isIt);
    if (!door) refuse("no-such-door", {}, "missing");
    if (!tx.byGm) requireHand(tx, known, door, open);
    const now = {
      ...door,
      open: open ?? door.open,
      locked: locked ?? door.locked,
      // One that the party has passed through, and shut behind it, is no secret any more.
      secret: tx.byGm ? (secret ?? door.secret) : undefined,
    };
    const changed = { ...now, prepared: preparedOf(tx, mapId, door, now) };
    tx.put(maps, { ...map, doors: map.doors.map((each) => (each === door ? changed : each)) });
  },
});
