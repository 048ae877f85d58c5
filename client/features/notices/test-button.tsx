import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "@/client/api/client";
import type { Call } from "@/client/api/use-call";
import { Button } from "@/client/ui/button";
import { toast } from "@/client/ui/toast";

export function TestButton({ by, call }: { by: "push" | "telegram"; call: Call }): ReactNode {
  const t = useTranslations("notices");
  async function send(): Promise<void> {
    await api.notice.test.mutate({ by });
    toast(t("tested"), "good");
  }
  return (
    <Button busy={call.busy} onClick={() => call.run(send)}>
      {t("test")}
    </Button>
  );
}
