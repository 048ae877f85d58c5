import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { TextArea } from "@/client/ui/fields";
import { Prose } from "@/client/ui/prose/prose";
import { LIMITS } from "@/rules/core/limits";
import { postLength, type PostWords } from "@/rules/core/posts/length";

const COUNT_FROM = LIMITS.post * 0.8;

interface WordFieldsProps {
  words: PostWords;
  onChange: (part: Partial<PostWords>) => void;
  busy: boolean;
}

export function WordFields({ words, onChange, busy }: WordFieldsProps): ReactNode {
  const t = useTranslations("posts");
  const [previewing, setPreviewing] = useState(false);
  const length = postLength(words);
  return (
    <>
      <div>
        {previewing ? (
          <Card className="min-h-48 leading-6">
            <Prose text={words.text} />
          </Card>
        ) : (
          <TextArea
            label={t("story")}
            rows={1}
            grows="max-h-[45dvh] min-h-36 @xl:min-h-56"
            readOnly={busy}
            value={words.text}
            onChange={(text) => onChange({ text })}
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
          onChange={(aside) => onChange({ aside })}
          grows="max-h-40"
        />
        <TextArea
          label={t("note")}
          rows={1}
          readOnly={busy}
          value={words.note}
          onChange={(note) => onChange({ note })}
          grows="max-h-40"
          className="[&_textarea]:border-dashed [&_textarea]:border-secret"
        />
      </div>
    </>
  );
}
