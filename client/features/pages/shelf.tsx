import type { ReactNode } from "react";
import { useHydrated } from "@/client/ui/device";
import { Loading } from "@/client/ui/empty-state";
import { Browser } from "./browser";
import { EntryNotes } from "./entry-notes";
import { useTrail } from "./trail";

export function PageShelf(): ReactNode {
  const trail = useTrail("prep");
  if (!useHydrated()) return <Loading />;
  return (
    <>
      <Browser trail={trail} atDesk={false} />
      <EntryNotes />
    </>
  );
}
