"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, useEffect, useId, useRef, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button, IconButton } from "./button";
import { Loading } from "./empty-state";
import { Heading } from "./headings";
import { useHydrated } from "./device";
import { Toasts } from "./toast";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/**
 * Open for as long as it is rendered; a bottom sheet on phones. The browser's own modal dialog
 * traps the focus and makes the page inert, at no cost to a phone's script budget.
 */
export function Dialog(props: DialogProps): ReactNode {
  // Inside a pane that a tab has hidden, it would be invisible and still block the page.
  return useHydrated() && createPortal(<Modal {...props} />, document.body);
}

function Modal({ title, onClose, wide, children }: DialogProps): ReactNode {
  const t = useTranslations("ui");
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    const dialog = ref.current;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={(event) => {
        if (event.target === ref.current && !ref.current.open) onClose();
      }}
      onMouseDown={(event) => {
        if (event.target === ref.current) onClose();
      }}
      className={clsx(
        "mx-auto mt-auto mb-0 max-h-[92dvh] w-full max-w-none animate-rise flex-col overflow-visible rounded-t-2xl border border-edge bg-ground text-left text-base font-normal text-text shadow-2xl backdrop:bg-ink/70 open:flex sm:mt-[6dvh] sm:mb-auto sm:max-h-[88dvh] sm:rounded-2xl",
        wide ? "sm:w-[min(56rem,94vw)]" : "sm:w-[32rem]",
      )}
    >
      <div className="flex items-center justify-between gap-2 py-2 pr-2 pl-4">
        <Heading id={titleId} size="small" className="line-clamp-2 text-xl">
          {title}
        </Heading>
        <IconButton label={t("close")} onClick={onClose}>
          <X aria-hidden size={20} />
        </IconButton>
      </div>
      <div className="dialog-body @container relative flex flex-col gap-3 overflow-y-auto overscroll-contain px-4 pt-1 pb-[max(1rem,env(safe-area-inset-bottom))] *:shrink-0">
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </div>
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The verb on the button. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  busy?: boolean;
  children?: ReactNode;
}

/** For what undo cannot take back. */
export function ConfirmDialog({
  title,
  action,
  onConfirm,
  onClose,
  busy,
  children,
}: ConfirmProps): ReactNode {
  const t = useTranslations("ui");
  return (
    <Dialog title={title} onClose={onClose}>
      {children && <div className="text-quiet">{children}</div>}
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button variant="danger" busy={busy} onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
