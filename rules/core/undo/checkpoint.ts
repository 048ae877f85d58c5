import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { type Action, actions, builtOn } from "./history";
import { progressOf } from "./record-action";
import { restore, setStruck } from "./restore";
import { type Field, overlap } from "./steps";

const PLAY_MOVES_ON = "play-moves-on";
const STRAND_CHANGES = "strand-changes";

/** Marks the point between an outcome and its consequences, so that a ruling can change them. */
export function checkpoint(tx: Transaction, id: string): void {
  tx.checkpoints.push(progressOf(tx, id));
}

/** Marks where a turn passes. A ruling takes that back too, unless something has happened apart since. */
export function playMovesOn(tx: Transaction): void {
  checkpoint(tx, PLAY_MOVES_ON);
}

/**
 * Runs what merely falls due within an action, such as a fuse at the end of a round. A ruling on the
 * rest of the action leaves it alone, and a ruling within it leaves the rest alone.
 */
export function apart(tx: Transaction, run: () => void, strand = tx.newId()): void {
  const outer = tx.strand;
  tx.strand = strand;
  checkpoint(tx, STRAND_CHANGES);
  run();
  tx.strand = outer;
  checkpoint(tx, STRAND_CHANGES);
}

/** Says that this action falls with a field, if a ruling takes back the roll that set it. */
export function restsOn(tx: Transaction, premise: Field): void {
  tx.premises.push(premise);
}

type Stretch = Pick<Action, "steps" | "entryIds">;

/** What followed one of an action's marks, parted into its consequences and the rest. */
function aftermath(action: Action, index: number): { taken: Stretch[]; kept: Stretch[] } {
  const stretches = action.marks.slice(index).map((mark, at, marks) => ({
    id: mark.id,
    own: mark.strand === marks[0]?.strand,
    steps: action.steps.slice(mark.steps, marks[at + 1]?.steps),
    entryIds: action.entryIds.slice(mark.entries, marks[at + 1]?.entries),
  }));
  const movedOn = stretches.findIndex(({ id, own }) => own && id === PLAY_MOVES_ON);
  const stands = movedOn >= 0 && stretches.slice(movedOn).some(({ own }) => !own);
  const taken = stretches.slice(0, stands ? movedOn : undefined).filter(({ own }) => own);
  return { taken, kept: stretches.filter((stretch) => !taken.includes(stretch)) };
}

/** Some stretches, and every later action that rests on one of them. */
function withDependants(history: readonly Action[], stretches: Stretch[]): Set<Stretch> {
  const fallen = new Set(stretches);
  for (const { steps } of fallen) {
    for (const later of history) {
      const rests = later.premises?.some((premise) =>
        steps.some((step) => later.first > step.first && overlap(premise, step)),
      );
      if (rests) fallen.add(later);
    }
  }
  return fallen;
}

/**
 * Takes back the consequences of the outcome at a checkpoint, and strikes out their entries. It is
 * refused if anything that stays has changed the same fields. It is a part of the current action,
 * so it can itself be undone.
 */
export function rewind(tx: Transaction, id: string): void {
  const history = tx.all(actions);
  const action = history.find(({ marks }) => marks.some((mark) => mark.id === id));
  if (!action) refuse("too-late-to-rule", {}, "conflict");
  const index = action.marks.findLastIndex((mark) => mark.id === id);
  const { taken, kept } = aftermath(action, index);
  const fallen = withDependants(history, taken);
  const steps = [...fallen].flatMap((stretch) => stretch.steps);
  const others = history.filter((other) => other !== action && !fallen.has(other));
  const tangled =
    kept.some((stretch) => stretch.steps.some((a) => steps.some((b) => overlap(a, b)))) ||
    others.some((other) => builtOn(other, { first: action.first, steps }));
  if (tangled) refuse("too-late-to-rule", {}, "conflict");
  restore(tx, steps);
  setStruck(
    tx,
    [...fallen].flatMap(({ entryIds }) => entryIds),
    true,
  );
}
