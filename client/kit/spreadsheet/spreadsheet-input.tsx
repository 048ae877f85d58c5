import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { ErrorText, SelectField, TextArea } from "@/client/ui/fields";
import { FileButton } from "@/client/ui/file-button";
import { readSheets, SPREADSHEET_LIMITS, Unreadable, type Sheet } from "./file";

interface SpreadsheetInputProps {
  /** Separated cells, for `readLines`. */
  value: string;
  onChange: (text: string) => void;
  hint: string;
  /** How well a sheet fits. A workbook opens at the best. */
  fit?: (sheet: Sheet) => number;
}

/** Cells that are pasted, or that come from a text file or from one sheet of a workbook. */
export function SpreadsheetInput(props: SpreadsheetInputProps): ReactNode {
  const { value, onChange, hint, fit = () => 0 } = props;
  const t = useTranslations("spreadsheet");
  const [book, setBook] = useState<{ sheets: Sheet[]; open: number }>();
  const [fault, setFault] = useState<Unreadable["code"]>();

  function show(sheets: Sheet[], open: number): void {
    setBook({ sheets, open });
    onChange(sheets[open]?.text ?? "");
  }

  async function read(file: File): Promise<void> {
    setFault(undefined);
    try {
      const sheets = await readSheets(file);
      const fits = sheets.map(fit);
      show(sheets, fits.indexOf(Math.max(...fits)));
    } catch (cause) {
      show([], 0);
      setFault(cause instanceof Unreadable ? cause.code : "unopened");
    }
  }

  return (
    <>
      <TextArea
        label={t("paste")}
        hint={hint}
        rows={4}
        wrap="off"
        spellCheck={false}
        value={value}
        onChange={(text) => {
          setFault(undefined);
          onChange(text);
        }}
      />
      <div className="flex flex-wrap items-end gap-2">
        <FileButton label={t("choose")} accept=".xlsx,.csv,.tsv,.txt,text/*" onChoose={read} />
        {book && book.sheets.length > 1 && (
          <SelectField
            label={t("sheet")}
            value={book.open}
            options={book.sheets.map(({ name }, index) => ({ value: index, title: name }))}
            onChange={(open) => show(book.sheets, open)}
          />
        )}
      </div>
      <ErrorText>{fault && t(`unreadable.${fault}`, SPREADSHEET_LIMITS)}</ErrorText>
    </>
  );
}
