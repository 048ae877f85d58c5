import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { AnyCommand } from "@/rules/registry";
import { CommandButton } from "../command-button";

export function SkipButton({ command }: { command: AnyCommand }): ReactNode {
  const t = useTranslations("desk");
  return (
    <CommandButton aria-keyshortcuts="E" command={command}>
      {t("skip")}
    </CommandButton>
  );
}
