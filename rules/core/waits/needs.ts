import { canSee, characters, type Identity } from "../characters/character";
import { playerOf } from "../characters/player";
import { phrase } from "../phrase";
import { awaitedPosts, GMS_POST, postsToCome } from "../posts/awaited";
import { viewFor } from "../projection/records";
import { awaitedSeat, prompts } from "../prompts/prompt";
import { isBlocked } from "../prompts/waiting";
import type { Reader } from "../records/reader";
import { knocks } from "../seats/knock";
import { seats } from "../seats/seat";
import { ANY_GM, ONLOOKER } from "../viewer";
import type { Wait } from "./wait";

/** A wait without its identity. `raised` is when its subject came to be, where that is stored. */
export type Need = Pick<Wait, "kind" | "subjectId" | "seatId" | "characterId" | "what"> & {
  raised?: number;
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
  return isBlocked(viewFor(reader, canSee(ONLOOKER, character) ? ONLOOKER : ANY_GM), character.id);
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
  const gms = { id: GMS_POST, characterId: null, since: undefined };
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

/** All that the table needs from its people, as the records stand. `cast` are those whose sheets may wait. */
export function needsOf(reader: Reader, cast: readonly Identity[]): Need[] {
  return [answers, turns, posts, sheets, newcomers, returners].flatMap((list) =>
    list(reader, cast),
  );
}
