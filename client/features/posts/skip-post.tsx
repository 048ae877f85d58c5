import type { ReactNode } from "react";
import { SkipButton } from "@/client/kit/waits/skip-button";

export function SkipPost({ characterId }: { characterId: string | null }): ReactNode {
  return <SkipButton command={{ type: "post.skip", characterId }} />;
}
