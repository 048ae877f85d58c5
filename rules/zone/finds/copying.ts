import { characterAdded } from "@/rules/core/characters/add";
import { on } from "@/rules/core/events";
import { FIRST_SCENE } from "@/rules/core/protocol";
import { carry } from "@/rules/core/reuse/carry";
import { stockOf } from "@/rules/core/things/lookup";
import { firstHolder, freshStash } from "@/rules/core/things/prepared";
import { stashes } from "@/rules/core/things/stash";
import { characters } from "../characters/sheet";
import { finds, isPlanted } from "./find";
import { createFind } from "./placing";

/** An NPC who is brought in from the library, or kept there, has their artefacts with them. */
export const copyCarried = on(characterAdded, (tx, { characterId, copyOf }) => {
  if (copyOf === undefined || !tx.find(characters, characterId)?.npc) return;
  const [stock, newStock] = [copyOf, characterId].map((id) => stockOf(tx.view.everywhere, id)?.id);
  for (const find of tx.everywhere.all(finds)) {
    const holderId = find.holderId === copyOf ? characterId : find.holderId === stock && newStock;
    if (!holderId) continue;
    const copy = createFind(tx, find, { hidden: find.hidden, holderId });
    tx.put(finds, { ...copy, label: find.label });
  }
});

/**
 * In a new campaign from this prep, the artefacts of NPCs, traders and caches go back to them, and
 * what the GM hid on the ground lies hidden again.
 */
export const preparedFinds = carry(finds, (find, context) => {
  const holderId = firstHolder(context.reader, find.id, find.holderId);
  const stash = context.reader.find(stashes, holderId ?? "");
  const fresh = { ...find, sceneId: FIRST_SCENE, studies: {} };
  if (stash ? freshStash(stash, context) : context.npcIds.has(holderId ?? ""))
    return { ...fresh, holderId, hidden: find.hidden || !stash };
  return isPlanted(find) ? { ...fresh, holderId: null, pocketedBy: undefined, hidden: true } : null;
});
