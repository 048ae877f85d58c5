import { useEffect, useRef, useState } from "react";
import type { Send } from "@/client/connection/handle";
import type { Outcome } from "@/client/connection/outbox";
import { isCutOff } from "@/client/connection/state";
import { useDraft, useSeatKey } from "@/client/kit/drafts";
import { useFromView, useTable, useTableState, useViewer } from "@/client/kit/hooks";
import { useStored } from "@/client/ui/stored";
import { byArrival } from "@/rules/core/characters/cast";
import type { Characters } from "@/rules/core/characters/character";
import type { CharacterView } from "@/rules/core/characters/character";
import { sameJson } from "@/rules/core/json";
import { controls } from "@/rules/core/viewer";
import type { AnyCommand } from "@/rules/registry";
import type { PostWords } from "@/rules/core/posts/length";

export const NARRATOR = "";

export interface Post extends PostWords {
  rolls: string[];
  /** A character's id, or the narrator. */
  voice: string;
  /** Null leaves those who are awaited now. */
  awaits: string[] | null;
}

const BLANK: Post = { text: "", aside: "", note: "", rolls: [], voice: NARRATOR, awaits: null };

export interface PostEditor {
  post: Post;
  voices: CharacterView[];
  speaker: CharacterView | undefined;
  /** The post has left, and the server has not answered. */
  sending: boolean;
  change: (part: Partial<Post>) => void;
  /** Turns the GM's desk to another scene, and takes the post along. */
  moveTo: (sceneId: string) => void;
  /** Its speaker has come to another scene since it was begun. */
  astray: boolean;
  acceptScene: () => void;
  command: Extract<AnyCommand, { type: "post.write" }>;
  /** Sends the post once, however many buttons are pressed. */
  publish: Send;
}

/**
 * The post being written. One that was begun keeps its voice and its scene; a new one takes `characterId`'s.
 * `onGone` is called when it is in the log, or waiting there for the connection.
 */
export function usePost(characterId: string | null | undefined, onGone: () => void): PostEditor {
  const table = useTable();
  const gm = useViewer().role === "gm";
  const voices = useFromView((view) =>
    (gm ? view : view.everywhere)
      .all<Characters>("character")
      .filter(
        (each) =>
          controls(view.viewer, each) && (each.status === "active" || each.status === "library"),
      )
      .sort(byArrival),
  );
  const [lastVoice, setLastVoice] = useStored(`${useSeatKey()}:post:voice`);
  const [chosen, choose] = useState(
    characterId === undefined ? lastVoice : (characterId ?? NARRATOR),
  );
  const draft = useDraft<Omit<Post, "voice"> & { voice: string | null; sceneId: string | null }>(
    "post",
    { ...BLANK, voice: null, sceneId: null },
    { next: true },
  );
  const [sent, setSent] = useState<Post>();
  const flight = useRef<Promise<Outcome>>(null);
  const { sceneId: begunIn, ...written } = draft.value;
  const post = sent ?? { ...written, voice: written.voice ?? chosen };
  const sceneId = useFromView((view) => view.sceneId);
  useEffect(() => {
    if (gm && begunIn) table.look(begunIn);
  }, [gm, begunIn, table]);
  const speaker = voices.find(({ id }) => id === post.voice) ?? (gm ? undefined : voices[0]);
  const goesTo = (gm ? null : speaker?.sceneId) ?? sceneId;

  const queued = useTableState(isCutOff) && sent !== undefined;
  useEffect(() => {
    if (queued) onGone();
  }, [queued, onGone]);

  function change(part: Partial<Post>): void {
    if (sent) return;
    const changed = { ...post, ...part };
    choose(changed.voice);
    setLastVoice(changed.voice);
    if (sameJson({ ...changed, voice: NARRATOR }, BLANK)) draft.discard();
    else
      draft.change({ ...changed, sceneId: gm ? sceneId : part.voice ? null : (begunIn ?? goesTo) });
  }

  async function deliver(command: AnyCommand): Promise<Outcome> {
    setSent(post);
    const outcome = await table.send(command, draft.name);
    if (outcome) {
      flight.current = null;
      setSent(undefined);
    } else onGone();
    return outcome;
  }

  const { text, aside, note, rolls, awaits } = post;
  return {
    post,
    voices,
    speaker,
    sending: sent !== undefined,
    change,
    moveTo(to) {
      table.look(to);
      if (begunIn) draft.change({ sceneId: to });
    },
    astray: !sent && begunIn !== null && begunIn !== goesTo,
    acceptScene: () => draft.change({ sceneId: goesTo }),
    command: {
      type: "post.write",
      characterId: speaker?.id ?? null,
      text,
      aside,
      note,
      rolls: rolls.filter(Boolean),
      awaits: awaits?.filter((id) => table.store.getState().view.find("character", id)),
    },
    publish: (command) => (flight.current ??= deliver(command)),
  };
}
