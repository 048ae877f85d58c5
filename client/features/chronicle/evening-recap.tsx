import type { ReactNode } from "react";
import { useTable } from "@/client/kit/hooks";
import { Entry } from "@/client/kit/entries/entry";
import type { Evening } from "./evening";
import { useFound } from "./use-found";

/** A recap is written after its evening has ended, so the evening's own entries leave it out. */
export function EveningRecap({ evening }: { evening: Evening }): ReactNode {
  const { access } = useTable();
  const from = evening.start.seq;
  const { entries } = useFound({ ...access, from, kinds: ["recap"], order: "oldest" });
  const recap = entries?.find(({ id }) => id === evening.recapId);
  return recap && <Entry entry={recap} menu={false} />;
}
