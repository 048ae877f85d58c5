import { canSee, characters, type Identity } from "../characters/character";
import { playerOf } from "../characters/player";
import { phrase } from "../phrase";
import { awaitedPosts, gmsPost, postsToCome } from "../posts/awaited";
import { awaitedSeat, knowsOfPrompt, prompts } from "../prompts/prompt";
import type { Reader } from "../records/reader";
import { knocks } from "../seats/knock";
import { seats } from "../seats/seat";
import { ANY_GM, ONLOOKER } from "../viewer";
import type { Wait } from "./wait";

/** A wait without its identity. `raised` is when its subject came to be, where that is stored. */
export type Need = Pick<Wait, "kind" | "subjectId" | "seatId" | "characterId" | "what"> & {
  raised?: number;
  sceneId?: string;
};

function answers(reader: Reader): Need[] {
  return reader.all(prompts).map((prompt) => ({
    kind: "prompt",
    subjectId: prompt.id,
    seatId: awaitedSeat(reader, prompt),
    characterId: prompt.characterId,
    raised: prompt.at,
  }));
}

/** A secret question does not count, since the end of the wait would give it away. */
function isOpenlyHeldUp(reader: Reader, characterId: string | null): boolean {
  const character = reader.find(characters, characterId ?? "");
  if (!character) return false;
  const knower = canSee(ONLOOKER, character) ? ONLOOKER : ANY_GM;
  return reader
    .all(prompts)
    .some(
      (prompt) => prompt.blocks.includes(character.id) && knowsOfPrompt(reader, knower, prompt),
    );
}

/** While a question holds a fighter up, the table waits for whoever must answer it. */
function turns(reader: Reader): Need[] {
  return reader.ruleset.topics
    .flatMap((topic) => topic.turns?.(reader) ?? [])
    .filter(({ characterId }) => !isOpenlyHeldUp(reader, characterId))
    .map(({ turnId, characterId, what }) => ({
      kind: "turn",
      subjectId: turnId,
      seatId: playerOf(reader, characterId),
      characterId,
      what,
    }));
}

function posts(reader: Reader): Need[] {
  const toCome = postsToCome(reader);
  const onlyTheDead = toCome.length === 0 && reader.all(awaitedPosts).length > 0;
  const gms = { id: gmsPost(reader.sceneId), characterId: null, since: undefined };
  return (onlyTheDead ? [gms] : toCome).map(({ id, characterId, since }) => ({
    kind: "post",
    subjectId: id,
    seatId: playerOf(reader, characterId),
    characterId,
    what: characterId === null ? phrase("gm-post-awaited") : phrase("post-awaited"),
    ...(since !== undefined && { raised: since }),
  }));
}

function sheets(reader: Reader, cast: readonly Identity[]): Need[] {
  return cast.flatMap(({ id, status }): Need[] => {
    const seatId = status === "returned" ? playerOf(reader, id) : null;
    if (status !== "submitted" && seatId === null) return [];
    return [{ kind: "sheet", subjectId: id, seatId, characterId: id }];
  });
}

function newcomers(reader: Reader): Need[] {
  return reader
    .all(seats)
    .filter(({ status }) => status === "pending")
    .map(({ id, since }) => ({
      kind: "seat",
      subjectId: id,
      seatId: null,
      characterId: null,
      raised: since,
    }));
}

function returners(reader: Reader): Need[] {
  return reader.all(knocks).map(({ id, since }) => ({
    kind: "knock",
    subjectId: id,
    seatId: null,
    characterId: null,
    raised: since,
  }));
}

/** All that the reader's scene needs from its people, as the records stand. */
export function needsInScene(reader: Reader): Need[] {
  const { sceneId } = reader;
  return [answers, turns, posts]
    .flatMap((list) => list(reader))
    .map((need) => ({ ...need, sceneId }));
}

/** What is needed in no scene. `cast` are those whose sheets may wait. */
export function needsAtDoor(reader: Reader, cast: readonly Identity[]): Need[] {
  return [sheets, newcomers, returners].flatMap((list) => list(reader, cast));
}
