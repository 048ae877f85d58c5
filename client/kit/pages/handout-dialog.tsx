import { Suspense, type ReactNode } from "react";
import { Dialog } from "@/client/ui/dialog";
import { Loading } from "@/client/ui/empty-state";
import type { HandoutView } from "@/rules/core/prep/handouts";
import { useTable } from "../hooks";
import { lazily } from "../slots/slots";

/** It brings the Markdown reader, which a list of handouts has no need of. */
const HandoutContent = lazily(async () => (await import("./handout-content")).HandoutContent);

/** Marks a handout as read. A GM who looks through a player's eyes leaves no mark. */
export function useMarkRead(): (handout: HandoutView) => void {
  const { send, access } = useTable();
  return ({ id, unread }) => {
    if (unread && !access.as) void send({ type: "handout.read", handoutId: id });
  };
}

export function HandoutDialog({
  handout,
  onClose,
}: {
  handout: HandoutView;
  onClose: () => void;
}): ReactNode {
  const markRead = useMarkRead();
  function close(): void {
    markRead(handout);
    onClose();
  }
  return (
    <Dialog title={handout.title} wide={handout.imageId !== null} onClose={close}>
      <Suspense fallback={<Loading />}>
        <HandoutContent handout={handout} />
      </Suspense>
    </Dialog>
  );
}
