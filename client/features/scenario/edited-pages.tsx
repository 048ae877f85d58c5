import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/client/ui/card";
import { Checkbox } from "@/client/ui/fields";
import type { Choices, PreviewedFile } from "@/rules/core/scenario/report";

interface EditedProps {
  files: PreviewedFile[];
  overwrite: Choices["overwrite"];
  onChange: (overwrite: Choices["overwrite"]) => void;
}

/** Asks which of the pages that were edited here the files may replace. */
export function EditedPages({ files, overwrite, onChange }: EditedProps): ReactNode {
  const t = useTranslations("folder.edited");
  const isTicked = ({ path }: PreviewedFile): boolean => path in overwrite;
  function tick(some: PreviewedFile[], on: boolean): void {
    const ticked = files.filter((file) => (some.includes(file) ? on : isTicked(file)));
    onChange(Object.fromEntries(ticked.map(({ path, revision = 0 }) => [path, revision])));
  }
  const title = t("title", { count: files.length });
  return (
    <Card role="group" aria-label={title} tone="amber">
      <p className="font-bold">{title}</p>
      <p className="text-sm text-quiet">{t("about")}</p>
      {files.length > 1 && (
        <Checkbox
          label={t("all")}
          checked={files.every(isTicked)}
          onChange={(on) => tick(files, on)}
        />
      )}
      <div className="max-h-64 overflow-y-auto wrap-anywhere">
        {files.map((file) => (
          <Checkbox
            key={file.path}
            label={t("one", { path: file.path })}
            checked={isTicked(file)}
            onChange={(on) => tick([file], on)}
          />
        ))}
      </div>
    </Card>
  );
}
