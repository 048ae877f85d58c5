import { clsx } from "clsx";
import { FolderUp } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FileButton } from "@/client/ui/file-button";
import { FOLDER_LIMITS } from "@/rules/core/scenario/files";
import type { Brought } from "./pack";

interface DropZoneProps {
  hovering: boolean;
  disabled: boolean;
  onChoose: (files: Promise<Brought[]>) => void;
}

export function DropZone({ hovering, disabled, onChoose }: DropZoneProps): ReactNode {
  const t = useTranslations("folder");
  const { megabytes, files: most } = FOLDER_LIMITS;
  function choose(_: File, files: File[]): void {
    const brought = files.map((file) => ({ file, path: file.webkitRelativePath || file.name }));
    onChoose(Promise.resolve(brought));
  }
  return (
    <div
      className={clsx(
        "flex flex-col items-center gap-3 rounded-xl border-2 border-dashed px-4 py-6 text-center",
        hovering ? "border-amber" : "border-edge",
      )}
    >
      <FolderUp aria-hidden size={36} className="text-quiet" />
      <p className="font-bold">{t("drop")}</p>
      <p className="max-w-lg text-quiet">{t("about")}</p>
      <div className="flex flex-wrap justify-center gap-2">
        <FileButton folder label={t("chooseFolder")} disabled={disabled} onChoose={choose} />
        <FileButton multiple label={t("chooseFiles")} disabled={disabled} onChoose={choose} />
      </div>
      <p className="text-xs text-quiet">{t("limits", { megabytes, files: most })}</p>
    </div>
  );
}
