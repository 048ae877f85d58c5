import { createContext, Suspense, use, useCallback, useState, type ReactNode } from "react";
import { writeStored } from "@/client/ui/stored";
import { useSeatKey } from "./drafts";
import { useSlots } from "./hooks";

/** Opens the post editor: as a character, as the narrator (null), or as last time. */
type Write = (characterId?: string | null) => void;

const WriterContext = createContext<Write>(() => undefined);

export function useWriter(): Write {
  return use(WriterContext);
}

/** The editor lives above every screen, so nothing that happens at the table can close it. */
export function WriterHost({ children }: { children: ReactNode }): ReactNode {
  const { Writer } = useSlots();
  const seatKey = useSeatKey();
  const [open, setOpen] = useState(false);
  const write = useCallback<Write>(
    (characterId) => {
      if (characterId !== undefined) writeStored(`${seatKey}:post:voice`, characterId);
      setOpen(true);
    },
    [seatKey],
  );
  return (
    <WriterContext value={write}>
      {children}
      {open && Writer && (
        <Suspense>
          <Writer onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </WriterContext>
  );
}
