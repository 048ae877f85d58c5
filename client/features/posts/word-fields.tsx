import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useSeatKey } from "@/client/kit/drafts";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { TextArea } from "@/client/ui/fields";
import { Markdown } from "@/client/ui/markdown";
import { useStored } from "@/client/ui/stored";
import { LIMITS } from "@/rules/core/limits";
import { postLength, type PostWords } from "@/rules/core/posts/length";

const BLANK: PostWords = { text: "", aside: "", note: "" };
const COUNT_FROM = LIMITS.post * 0.8;

export interface WordsDraft {
  words: PostWords;
  set: Record<keyof PostWords, (text: string) => void>;
  discard: () => void;
}

/** Kept on this device at every keystroke. */
export function useWordsDraft(name: string, saved: PostWords = BLANK): WordsDraft {
  const key = `${useSeatKey()}:${name}`;
  const [text, setText] = useStored(`${key}:text`, saved.text);
  const [aside, setAside] = useStored(`${key}:aside`, saved.aside);
  const [note, setNote] = useStored(`${key}:note`, saved.note);
  return {
    words: { text, aside, note },
    set: { text: setText, aside: setAside, note: setNote },
    discard() {
      setText(saved.text);
      setAside(saved.aside);
      setNote(saved.note);
    },
  };
}

export function WordFields({
  draft: { words, set },
  busy,
}: {
  draft: WordsDraft;
  busy: boolean;
}): ReactNode {
  const t = useTranslations("posts");
  const [previewing, setPreviewing] = useState(false);
  const length = postLength(words);
  return (
    <>
      <div>
        {previewing ? (
          <Card className="min-h-48 leading-6">
            <Markdown text={words.text} />
          </Card>
        ) : (
          <TextArea
            label={t("story")}
            rows={6}
            className="[&_textarea]:field-sizing-content [&_textarea]:max-h-[45dvh] [&_textarea]:min-h-36 @xl:[&_textarea]:min-h-56"
            readOnly={busy}
            value={words.text}
            onChange={set.text}
          />
        )}
        <div className="flex items-center justify-between gap-2 text-xs text-quiet">
          <p className={length > LIMITS.post ? "font-bold text-harm" : undefined}>
            {length > COUNT_FROM ? t("length", { length, max: LIMITS.post }) : t("marks")}
          </p>
          <Button variant="ghost" className="shrink-0" onClick={() => setPreviewing(!previewing)}>
            {t(previewing ? "backToText" : "preview")}
          </Button>
        </div>
      </div>
      <div className="grid gap-3 @xl:grid-cols-2">
        <TextArea
          label={t("aside")}
          rows={1}
          readOnly={busy}
          value={words.aside}
          onChange={set.aside}
          className="[&_textarea]:field-sizing-content"
        />
        <TextArea
          label={t("note")}
          rows={1}
          readOnly={busy}
          value={words.note}
          onChange={set.note}
          className="[&_textarea]:field-sizing-content [&_textarea]:border-dashed [&_textarea]:border-secret"
        />
      </div>
    </>
  );
}
