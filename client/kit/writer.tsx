import { createContext, Suspense, use, useCallback, useState, type ReactNode } from "react";
import { useSlots } from "./hooks";

/** Opens the post editor: as a character, as the narrator (null), or as usual. */
type Write = (characterId?: string | null) => void;

const WriterContext = createContext<Write>(() => undefined);

/** The character whose screen this is, who is then the usual one to write as. */
export const VoiceContext = createContext<string | undefined>(undefined);

export function useWriter(): Write {
  const write = use(WriterContext);
  const usual = use(VoiceContext);
  return (characterId = usual) => write(characterId);
}

/** The editor lives above every screen, so nothing that happens at the table can close it. */
export function WriterHost({ children }: { children: ReactNode }): ReactNode {
  const { Writer } = useSlots();
  const [open, setOpen] = useState<{ characterId?: string | null }>();
  const write = useCallback<Write>((characterId) => setOpen((now) => now ?? { characterId }), []);
  return (
    <WriterContext value={write}>
      {children}
      {open && Writer && (
        <Suspense>
          <Writer {...open} onClose={() => setOpen((now) => (now === open ? undefined : now))} />
        </Suspense>
      )}
    </WriterContext>
  );
}
