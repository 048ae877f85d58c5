import { BookOpen, Swords } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** Turns the middle of a wide desk between the page and the scene, and takes no height from it. */
export function MiddleSwitch({
  reading,
  onRead,
}: {
  reading: boolean;
  onRead: (reading: boolean) => void;
}): ReactNode {
  const t = useTranslations("pages");
  const Icon = reading ? Swords : BookOpen;
  return (
    <button
      type="button"
      aria-keyshortcuts="P"
      className="relative -my-1 flex min-h-6 items-center gap-1.5 rounded-md px-1.5 text-xs font-medium text-amber after:absolute after:inset-x-0 after:-inset-y-1.5 hover:bg-raised"
      onClick={() => onRead(!reading)}
    >
      <Icon aria-hidden size={14} />
      {t(reading ? "toScene" : "toPage")}
    </button>
  );
}
