import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "@/client/api/client";
import { useLoad } from "@/client/api/use-load";
import { DraftNote } from "@/client/kit/draft-note";
import { useDraft } from "@/client/kit/drafts";
import { entryText } from "@/client/kit/entries/entry-text";
import { useCommand, useSlots, useTable } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Loading } from "@/client/ui/empty-state";
import { ErrorText, TextArea, TextField } from "@/client/ui/fields";
import { isObject } from "@/rules/core/json";
import { LIMITS } from "@/rules/core/limits";
import type { RecapBeat } from "@/rules/core/story/recap";
import { rangeOf, type Evening } from "./evening";
import { draftRecap } from "./recap-draft";
import { RecapSecrets } from "./recap-secrets";
import { searchAll } from "./search";

interface RecapProps {
  evening: Evening;
  onClose: () => void;
}

interface Start {
  start: string;
  /** What only some of the players know. */
  secrets: RecapBeat[];
}

function RecapForm({ evening, start, secrets, onClose }: RecapProps & Start): ReactNode {
  const t = useTranslations("chronicle");
  const draft = useDraft(`recap:${evening.id}`, { text: start, title: evening.title });
  const { text, title } = draft.value;
  const { send, busy, error } = useCommand({ inline: true });

  async function publish(): Promise<void> {
    if (await send({ type: "evening.recap", eveningId: evening.id, text, title }, draft)) onClose();
  }

  return (
    <>
      <TextField
        label={t("evening.title")}
        maxLength={LIMITS.name}
        value={title}
        onChange={(title) => draft.change({ title })}
      />
      <TextArea
        label={t("recap.title", { number: evening.number })}
        hint={t(start ? "recap.hint" : "recap.bare")}
        error={error}
        rows={secrets.length > 0 ? 7 : 12}
        value={text}
        onChange={(text) => draft.change({ text })}
      />
      <RecapSecrets secrets={secrets} text={text} onChange={(text) => draft.change({ text })} />
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t("recap.later")}</Button>
        <Button variant="primary" busy={busy || !!draft.waiting} onClick={() => void publish()}>
          {t("recap.publish")}
        </Button>
      </div>
      <DraftNote draft={draft} />
    </>
  );
}

/** Starts from the published recap, or else from a draft of the evening's story. */
export function RecapEditor({ evening, onClose }: RecapProps): ReactNode {
  const { access } = useTable();
  const slots = useSlots();
  const words = useWords();
  const { data, error, reload } = useLoad(evening.id, async (): Promise<Start> => {
    const story = await api.chronicle.story.query({
      campaignId: access.campaignId,
      eveningId: evening.id,
    });
    const secrets = story.filter(({ onlyTo }) => onlyTo !== null);
    if (evening.recapId === null) {
      const pinned = await searchAll({ ...access, ...rangeOf(evening), open: true, pinned: true });
      const pins = pinned
        .filter(({ struck, kind }) => !struck && kind !== "recap")
        .map((entry) => entryText(slots, entry, words));
      const common = story.filter(({ onlyTo }) => onlyTo === null);
      return { start: draftRecap(common, pins, words), secrets };
    }
    const recaps = await searchAll({ ...access, from: evening.start.seq, kinds: ["recap"] });
    const view = recaps.find(({ id }) => id === evening.recapId)?.view;
    return { start: isObject(view) ? String(view.text) : "", secrets };
  });
  if (data !== undefined) return <RecapForm evening={evening} {...data} onClose={onClose} />;
  if (!error) return <Loading />;
  return (
    <>
      <ErrorText>{error}</ErrorText>
      <Button onClick={reload}>{words.t("ui.retry")}</Button>
    </>
  );
}
