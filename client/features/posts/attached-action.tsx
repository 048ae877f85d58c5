import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { refusalOf } from "@/client/api/refusal";
import { SendContext } from "@/client/kit/context";
import type { Send } from "@/client/connection/handle";
import { useTable } from "@/client/kit/hooks";
import { Now } from "@/client/kit/slots/now";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Dialog } from "@/client/ui/dialog";

interface AttachedActionProps extends CharacterProps {
  /** Sends the post with this action. */
  postWith: Send;
  onClose: () => void;
}

/** The character's ordinary Now screen, with its command wrapped in the post. */
export function AttachedAction({ character, postWith, onClose }: AttachedActionProps): ReactNode {
  const t = useTranslations("posts");
  const table = useTable();

  const send: Send = async (action, draft) => {
    const outcome = await postWith(action);
    if (!outcome && draft !== undefined) table.storage.setDraft(draft, null);
    // A setting changed on the way, such as a standing order, goes by itself.
    const alone = refusalOf(outcome?.error)?.code === "post-not-an-action";
    return alone ? table.send(action, draft) : outcome;
  };

  return (
    <Dialog title={t("withAction")} onClose={onClose}>
      <p className="text-sm text-quiet">{t("actionHint")}</p>
      <SendContext value={send}>
        <Now character={character} />
      </SendContext>
    </Dialog>
  );
}
