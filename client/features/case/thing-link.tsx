import { type ReactNode, useState } from "react";
import { useFromView } from "@/client/kit/hooks";
import { HandoutDialog } from "@/client/kit/pages/handout-dialog";
import { Dialog } from "@/client/ui/dialog";
import type { Clues } from "@/rules/core/knowledge/clue";
import type { Handouts } from "@/rules/core/prep/handouts";

/** A thing's name in a sentence. It opens a paper, or a clue that has more to it. */
export function ThingLink({ id, title }: { id: string; title: string }): ReactNode {
  const handout = useFromView((view) => view.find<Handouts>("handout", id));
  const text = useFromView((view) => view.find<Clues>("clue", id)?.text);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (!handout && !text) return title;
  return (
    <>
      <a
        href={`#${id}`}
        className="text-amber underline decoration-dotted underline-offset-4"
        onClick={(event) => {
          event.preventDefault();
          setOpen(true);
        }}
      >
        {title}
      </a>
      {open && handout && <HandoutDialog handout={handout} onClose={close} />}
      {open && text && (
        <Dialog title={title} onClose={close}>
          <p className="whitespace-pre-line">{text}</p>
        </Dialog>
      )}
    </>
  );
}
