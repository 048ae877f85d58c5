import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Chip, Chips } from "@/client/ui/chip";
import { EmptyState } from "@/client/ui/empty-state";
import { TextField } from "@/client/ui/fields";
import { fold, folderOf } from "@/rules/core/pages/paths";
import type { Choices, PreviewedFile } from "@/rules/core/scenario/report";
import { EditedPages } from "./edited-pages";
import { type Choice, FolderFiles } from "./folder-files";

const AT_FIRST = 50;
const COUNTED = ["page", "npc", "handout", "map", "picture"] as const;

interface PreviewProps {
  files: PreviewedFile[];
  choices: Choices;
  onChange: (choices: Choices) => void;
  /** Stands between the totals and the files. */
  children: ReactNode;
}

/** What each file will become. */
export function PreviewList({ files, choices, onChange, children }: PreviewProps): ReactNode {
  const t = useTranslations("folder");
  const [query, setQuery] = useState("");
  const [most, setMost] = useState(AT_FIRST);
  const choiceOf = ({ path, role }: PreviewedFile): Choice => choices.roles[path] ?? role;

  function choose(some: PreviewedFile[], choice: Choice): void {
    const able = some.filter(({ roles }) => choice === "skip" || roles.includes(choice));
    const chosen = Object.fromEntries(able.map(({ path }) => [path, choice]));
    onChange({ ...choices, roles: { ...choices.roles, ...chosen } });
  }

  const edited = files.filter((file) => file.state === "edited" && choiceOf(file) !== "skip");
  const found = files
    .filter(({ path }) => fold(path).includes(fold(query)))
    .sort((a, b) => folderOf(a.path).localeCompare(folderOf(b.path)));
  const shown = found.slice(0, most);
  const inFolder = (some: PreviewedFile[], folder: string): PreviewedFile[] =>
    some.filter(({ path }) => folderOf(path) === folder);

  return (
    <>
      {files.length === 0 && <EmptyState title={t("nothing")} hint={t("nothingText")} />}
      <Chips role="status">
        {COUNTED.map((role) => {
          const count = files.filter((file) => choiceOf(file) === role).length;
          return count > 0 && <Chip key={role}>{t(`count.${role}`, { count })}</Chip>;
        })}
      </Chips>
      {edited.length > 0 && (
        <EditedPages
          files={edited}
          overwrite={choices.overwrite}
          onChange={(overwrite) => onChange({ ...choices, overwrite })}
        />
      )}
      {children}
      {files.length > AT_FIRST && (
        <TextField
          type="search"
          hideLabel
          label={t("find")}
          placeholder={t("find")}
          value={query}
          onChange={setQuery}
        />
      )}
      {[...new Set(shown.map(({ path }) => folderOf(path)))].map((folder) => (
        <FolderFiles
          key={folder}
          folder={folder}
          files={inFolder(found, folder)}
          shown={inFolder(shown, folder)}
          choiceOf={choiceOf}
          onChoose={choose}
        />
      ))}
      {found.length > most && (
        <Button onClick={() => setMost(most * 3)}>
          {t("more", { count: found.length - most })}
        </Button>
      )}
    </>
  );
}
