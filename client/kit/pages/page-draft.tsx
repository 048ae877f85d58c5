import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { Disclosure } from "@/client/ui/disclosure";
import { type Draft, useDraft } from "../drafts";
import type { Text } from "./texts";

export interface PageDraft<Fields> extends Draft<Fields & Text> {
  /** For the text's field. */
  field: { value: string; readOnly: boolean; onChange: (text: string) => void };
  /** The text as it is stored, with its own line endings, unless it was edited. */
  text: string;
  /** Set while the page has changed under the draft. Show it, and do not save. */
  clash: ReactNode;
}

function typed(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

interface ClashProps {
  mine: string;
  theirs: string;
  onKeep: () => void;
  onYield: () => void;
}

export function Clash({ mine, theirs, onKeep, onYield }: ClashProps): ReactNode {
  const t = useTranslations("pages.clash");
  const own = new Set(mine.split("\n"));
  const lacking = typed(theirs)
    .split("\n")
    .filter((line) => !own.has(line));
  const shown = (text: string): ReactNode => (
    <pre
      tabIndex={0}
      className="max-h-40 overflow-y-auto rounded-lg bg-sunken p-2 font-sans text-sm whitespace-pre-wrap"
    >
      {text}
    </pre>
  );
  return (
    <Card tone="amber" role="group" aria-label={t("title")} className="flex flex-col gap-2">
      <p role="alert" className="font-bold">
        {t("title")}
      </p>
      {lacking.length > 0 && <p className="text-sm text-quiet">{t("lacking")}</p>}
      {lacking.length > 0 && shown(lacking.join("\n"))}
      <Disclosure summary={t("whole")}>{shown(theirs)}</Disclosure>
      <div className="flex flex-wrap gap-2">
        <Button onClick={onKeep}>{t("keep")}</Button>
        <Button variant="danger" onClick={onYield}>
          {t("yield")}
        </Button>
      </div>
    </Card>
  );
}

/** A draft that remembers which revision of a page its text began from. */
export function usePageDraft<Fields extends object>(
  name: string,
  fields: Fields,
  stored: Text,
): PageDraft<Fields> {
  const saved: Text = { text: typed(stored.text), revision: stored.revision };
  const draft = useDraft<Fields & Text>(name, { ...fields, ...saved });
  const { text, revision } = draft.value;
  const change = (part: Partial<Text>): void =>
    draft.change(Object.assign<Partial<Fields & Text>, object>({}, part));
  const edited = text !== saved.text;
  return {
    ...draft,
    text: edited ? text : stored.text,
    field: {
      value: text,
      readOnly: !!draft.waiting,
      onChange: (text) => change({ text, revision: edited ? revision : saved.revision }),
    },
    clash: edited && revision !== saved.revision && !draft.waiting && (
      <Clash
        mine={text}
        theirs={saved.text}
        onKeep={() => change({ revision: saved.revision })}
        onYield={() => change(saved)}
      />
    ),
  };
}
