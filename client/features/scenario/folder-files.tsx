import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SelectField } from "@/client/ui/fields";
import type { Choices, PreviewedFile } from "@/rules/core/scenario/report";

export type Choice = Choices["roles"][string];

const SELECT = "w-36 shrink-0";

interface FolderFilesProps {
  folder: string;
  /** All that it holds, and those of them that are listed. */
  files: PreviewedFile[];
  shown: PreviewedFile[];
  choiceOf: (file: PreviewedFile) => Choice;
  onChoose: (files: PreviewedFile[], choice: Choice) => void;
}

function optionsOf(files: PreviewedFile[]): Choice[] {
  return [...new Set(files.flatMap(({ roles }) => roles)), "skip"];
}

export function FolderFiles(props: FolderFilesProps): ReactNode {
  const { folder, files, shown, choiceOf, onChoose } = props;
  const t = useTranslations("folder");
  const titled = (choices: Choice[]): { value: Choice; title: string }[] =>
    choices.map((value) => ({ value, title: t(`role.${value}`) }));
  const name = folder || t("top");
  return (
    <section aria-label={name} className="rounded-xl border border-line px-3 py-1">
      <div className="flex min-h-9 items-center justify-between gap-2 py-1">
        <h3 className="min-w-0 text-sm font-bold text-quiet wrap-anywhere">{name}</h3>
        {files.length > 2 && (
          <SelectField<Choice | "">
            hideLabel
            label={t("allIn", { folder: name })}
            className={SELECT}
            value=""
            options={[{ value: "", title: t("all") }, ...titled(optionsOf(files))]}
            onChange={(choice) => choice && onChoose(files, choice)}
          />
        )}
      </div>
      {shown.map((file) => {
        const { path, state, encoding } = file;
        const own = path.slice(path.lastIndexOf("/") + 1);
        const notes = [state !== "new" && t(`state.${state}`), encoding].filter(Boolean);
        return (
          <div key={path} className="flex items-center gap-2 border-t border-line py-1">
            <p className="min-w-0 flex-1 leading-5 wrap-anywhere">
              {own} <span className="block text-xs text-quiet">{notes.join(" · ")}</span>
            </p>
            <SelectField
              hideLabel
              label={own}
              className={SELECT}
              value={choiceOf(file)}
              options={titled(optionsOf([file]))}
              onChange={(choice) => onChoose([file], choice)}
            />
          </div>
        );
      })}
    </section>
  );
}
