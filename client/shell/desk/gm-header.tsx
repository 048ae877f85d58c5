import { Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePhrase } from "@/client/i18n/hooks";
import { Button } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import { toast } from "@/client/ui/toast";
import type { NextUndo } from "@/rules/core/undo/history";
import { useCampaign, useCommand, useFromView, useSlots } from "@/client/kit/hooks";
import { useTools } from "@/client/kit/slots/tools";

function Undo(): ReactNode {
  const t = useTranslations("desk");
  const phrase = usePhrase();
  const wide = useWide();
  const next = useFromView((view) => view.maybe<NextUndo>("undo"));
  const { send, busy } = useCommand();
  const actionId = next?.actionId;
  const what = next?.labels.map(phrase).join(" + ") ?? "";
  const label = actionId ? t("undoNamed", { what }) : t("undo");

  async function undo(): Promise<void> {
    if (!actionId) return;
    if ((await send({ type: "action.undo", actionId })) && !wide) toast(t("undone", { what }));
  }

  return (
    <Button
      title={label}
      aria-keyshortcuts="Shift+Z"
      disabled={!actionId}
      busy={busy}
      onClick={() => void undo()}
      className="max-w-[52%] max-[90rem]:px-2.5 max-[90rem]:text-xs wide:shrink-0 wide:max-w-[clamp(11rem,45vw-23rem,22rem)]"
    >
      <Undo2 aria-hidden size={16} className="shrink-0" />
      <span className="line-clamp-2 min-w-0 text-left min-[90rem]:line-clamp-1 min-[90rem]:break-all">
        {label}
      </span>
    </Button>
  );
}

export function GmHeader(): ReactNode {
  const { archived } = useCampaign();
  const { items, dialog } = useTools(
    useSlots().tools.filter(({ place }) => place === "header"),
    {},
  );
  return (
    <>
      {!archived && <Undo />}
      {items.map(({ tool, label, onSelect }) => (
        <Button key={tool.id} className="shrink-0 max-wide:hidden" onClick={onSelect}>
          {label}
        </Button>
      ))}
      {dialog}
    </>
  );
}
