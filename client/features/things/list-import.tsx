import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { readLines } from "@/client/kit/spreadsheet/lines";
import { SpreadsheetInput } from "@/client/kit/spreadsheet/spreadsheet-input";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { ListPreview } from "./list-preview";
import { knownHeadings, readPriceList } from "./price-list";

/** Room for the headings between its parts, and to count what is over the limit. */
const MOST_LINES = LIMITS.stashItems * 4;

export function ListImport({
  traderId,
  onDone,
}: {
  traderId: string;
  onDone: () => void;
}): ReactNode {
  const t = useTranslations();
  const draft = useTextDraft(`price-list:${traderId}`);
  const { text } = draft;
  const { lines, brokenAt } = useMemo(() => readLines(text, knownHeadings, MOST_LINES), [text]);
  return (
    <>
      <Button className="self-start" onClick={onDone}>
        {t("ui.back")}
      </Button>
      <SpreadsheetInput
        value={text}
        onChange={draft.field.onChange}
        hint={t("trade.list.hint")}
        fit={(sheet) =>
          knownHeadings(readLines(sheet.text, knownHeadings, 0).lines[0]?.cells ?? [])
        }
      />
      <ErrorText>{brokenAt !== undefined && t("trade.list.broken", { row: brokenAt })}</ErrorText>
      {lines.length > 0 && (
        <ListPreview
          trader={{ characterId: traderId }}
          list={readPriceList(lines)}
          draft={draft}
          onDone={onDone}
        />
      )}
    </>
  );
}
