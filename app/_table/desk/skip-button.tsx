import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/button";
import type { AnyCommand } from "@/rules/registry";
import { useCommand } from "../hooks";

export function SkipButton({ command }: { command: AnyCommand }): ReactNode {
  const t = useTranslations("desk");
  const { send, busy } = useCommand();
  return (
    <Button aria-keyshortcuts="E" busy={busy} onClick={() => void send(command)}>
      {t("skip")}
    </Button>
  );
}
