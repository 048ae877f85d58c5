import { audienceFor, privateTo } from "../characters/actor";
import { characters, type Identity } from "../characters/character";
import { runCommand } from "../command";
import { announce } from "../entries/notice";
import { phrase } from "../phrase";
import { posted } from "../posts/awaited";
import { goOnFrom, opened } from "../prompts/ask";
import { prompts } from "../prompts/prompt";
import { Reader } from "../records/reader";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { MOST_LAPSED_TURNS, timeLimit } from "./time-limit";
import type { Wait } from "./wait";

function answer(tx: Transaction, promptId: string, character: Identity): void {
  const prompt = tx.get(prompts, promptId);
  const { kind, data } = opened(tx, prompt);
  const { name } = character;
  goOnFrom(tx, prompt, () => {
    tx.remove(prompts, promptId);
    const standing = kind.standing?.(tx, data);
    const line =
      standing === undefined
        ? phrase("lapsed-default", { name })
        : phrase("lapsed-order", { name });
    announce(tx, line, { audience: prompt.secret ? privateTo(character) : audienceFor(character) });
    kind.resolve(tx, data, standing === undefined ? kind.fallback(tx, data) : standing);
  });
}

function passTurn(tx: Transaction, turnId: string, character: Identity): void {
  tx.act(() => {
    const line = phrase("lapsed-turn", { name: character.name });
    announce(tx, line, { audience: audienceFor(character) });
    runCommand(tx, { type: "turn.end", turnId });
    return line;
  });
}

function countLapsedTurn(tx: Transaction): void {
  const { lapsedTurns } = tx.change(timeLimit, (limit) => void limit.lapsedTurns++);
  if (lapsedTurns === MOST_LAPSED_TURNS)
    announce(tx, phrase("time-limit-paused"), { audience: "table" });
}

function killedAHero(tx: Transaction): boolean {
  const changes = tx.records.changes();
  const before = new Reader(tx.ruleset, tx.records.base);
  const { ruleset } = tx;
  return changes.some(
    ({ kind, id }) =>
      kind === characters.kind &&
      tx.find(characters, id)?.npc === false &&
      ruleset.isDead?.(tx, id) &&
      !ruleset.isDead(before, id),
  );
}

/** Goes on without someone whose time has run out. It refuses if a player's character would die. */
export function lapse(tx: Transaction, { kind, subjectId, characterId }: Wait): void {
  const character = tx.get(characters, characterId ?? "");
  if (kind === "prompt") {
    answer(tx, subjectId, character);
  } else if (kind === "turn") {
    passTurn(tx, subjectId, character);
    countLapsedTurn(tx);
  } else {
    const line = phrase("lapsed-post", { name: character.name });
    announce(tx, line, { audience: audienceFor(character) });
    posted(tx, character.id);
  }
  if (killedAHero(tx)) refuse("lapse-kills", {}, "conflict");
}
