import { createContext, use } from "react";
import type { PageRolls } from "@/client/kit/pages/page-rolls";
import type { WrittenClue } from "@/rules/core/pages/clues";
import type { PageClue } from "@/rules/core/pages/page-clues";
import type { Target } from "@/rules/core/pages/targets";
import type { Stop } from "../trail";

/** What the pieces of an open page share. */
export interface Reading {
  pageId: string;
  /** Whether its buttons act on the table. */
  live: boolean;
  rolls: PageRolls | undefined;
  resolve: (target: string) => Target | undefined;
  clueOf: (written: WrittenClue) => PageClue | undefined;
  /** These three are absent in a preview. */
  onGo?: ((stop: Stop) => void) | undefined;
  onAdd?: ((name: string) => void) | undefined;
  onTick?: ((start: number, done: boolean) => Promise<boolean>) | undefined;
}

export const ReadingContext = createContext<Reading | null>(null);

export function usePage(): Reading {
  const reading = use(ReadingContext);
  if (!reading) throw new Error("This piece must be rendered inside a page");
  return reading;
}
