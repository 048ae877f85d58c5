import { Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { usePhrase } from "@/client/i18n/hooks";
import { Button } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import { ConfirmDialog } from "@/client/ui/dialog";
import { toast } from "@/client/ui/toast";
import { ownScenes } from "@/rules/core/scenes/lookup";
import type { NextUndo } from "@/rules/core/undo/history";
import { useCampaign, useCommand, useFromView, useSlots } from "@/client/kit/hooks";
import { useTools } from "@/client/kit/slots/tools";
import { SearchButton } from "./search-button";

function Undo(): ReactNode {
  const t = useTranslations("desk");
  const phrase = usePhrase();
  const wide = useWide();
  const next = useFromView((view) => view.maybe<NextUndo>("undo"));
  const { send, busy } = useCommand();
  const actionId = next?.actionId;
  const what = next?.labels.map(phrase).join(" + ") ?? "";
  const label = actionId ? t("undoNamed", { what }) : t("undo");

  // What it takes along may be in a scene that is not on the desk.
  const split = useFromView((view) => ownScenes(view).length > 1);
  const tangled = split && (next?.labels.length ?? 0) > 1;
  const [asked, setAsked] = useState<string>();

  async function undo(): Promise<void> {
    if (!actionId) return;
    setAsked(undefined);
    if ((await send({ type: "action.undo", actionId })) && !wide) toast(t("undone", { what }));
  }

  return (
    <>
      <Button
        title={label}
        aria-keyshortcuts="Shift+Z"
        disabled={!actionId}
        busy={busy}
        onClick={() => (tangled ? setAsked(what) : void undo())}
        className="max-w-[52%] max-[90rem]:px-2.5 max-[90rem]:text-xs wide:shrink-0 wide:max-w-[clamp(11rem,45vw-23rem,22rem)]"
      >
        <Undo2 aria-hidden size={16} className="shrink-0" />
        <span className="line-clamp-2 min-w-0 text-left min-[90rem]:line-clamp-1 min-[90rem]:break-all">
          {label}
        </span>
      </Button>
      {asked === what && (
        <ConfirmDialog
          title={t("undoTangled")}
          action={t("undoAll")}
          onConfirm={() => void undo()}
          onClose={() => setAsked(undefined)}
        >
          <ul className="list-disc pl-5">
            {next?.labels.map((each, index) => (
              <li key={index}>{phrase(each)}</li>
            ))}
          </ul>
        </ConfirmDialog>
      )}
    </>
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
      {items.map(({ tool, label, onSelect }) =>
        tool.search ? (
          <SearchButton key={tool.id} label={label} onOpen={onSelect} />
        ) : (
          <Button key={tool.id} className="shrink-0 max-wide:hidden" onClick={onSelect}>
            {label}
          </Button>
        ),
      )}
      {dialog}
    </>
  );
}
