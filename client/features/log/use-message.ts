import { use } from "react";
import { type Draft, useDraft, useSeatKey } from "@/client/kit/drafts";
import { useFromView, useSlots, useTable, useViewer } from "@/client/kit/hooks";
import { voiceKey } from "@/client/kit/speaking";
import { VoiceContext } from "@/client/kit/writer";
import { useStored } from "@/client/ui/stored";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { isCharacter, type Message, staysInScene } from "./message";

interface MessageEditor {
  draft: Draft<Message>;
  /** It was begun in another scene, and would be heard by the wrong people. */
  astray: boolean;
  acceptScene: () => void;
  /** The characters that this seat may speak as. */
  speakers: CharacterView[];
  change: (part: Partial<Message>) => void;
}

/** The line being written. One that was begun keeps its voice and audience; the next takes them on. */
export function useMessage(): MessageEditor {
  const { storage } = useTable();
  const { isDead } = useSlots();
  const { role, seatId } = useViewer();
  const inHeader = use(VoiceContext);
  const speakers = useFromView((view) =>
    castOf(view).filter((each) =>
      role === "gm"
        ? each.seatId === null || each.seatId === seatId
        : each.id === inHeader && !isDead?.(each),
    ),
  );
  const [to, setTo] = useStored(`${useSeatKey()}:chat-to`, "all");
  const [last, setLast] = useStored(useFromView((view) => voiceKey(storage, view.sceneId)));
  const usual = role === "gm" ? "narrator" : (speakers[0]?.id ?? "self");
  const voice = last === "self" || speakers.some(({ id }) => id === last) ? last : usual;
  const draft = useDraft<Message>("chat", { text: "", to, voice, begunIn: null }, { next: true });
  const sceneId = useFromView((view) => view.sceneId);
  const begunIn = draft.value.begunIn ?? sceneId;

  function change(part: Partial<Message>): void {
    const message = { ...draft.value, ...part };
    if (message.to === "table" && message.voice !== "narrator") message.to = "all";
    // Narration for everyone is asked for each time, lest one scene's secret follow it.
    setTo(message.to === "table" && part.to === undefined ? "all" : message.to);
    // A player who has no character yet has not chosen to stay out of one.
    if (part.voice !== undefined || isCharacter(message.voice)) setLast(message.voice);
    if (message.text) draft.change({ ...message, begunIn });
    else draft.discard();
  }

  const astray = begunIn !== sceneId && staysInScene(draft.value);
  return { draft, speakers, change, astray, acceptScene: () => draft.change({ begunIn: sceneId }) };
}
