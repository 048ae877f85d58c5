import { type ReactNode, Suspense, useState } from "react";
import { lazily } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { Test } from "@/rules/aquarius/checks/pool";

const CheckDialog = lazily(async () => (await import("./check-dialog")).CheckDialog);

/** `compose` opens a check's dialog; `dialog` must be rendered. */
export function useCheckDialog({ id, sheet }: FigureView): {
  compose: (test: Test) => void;
  dialog: ReactNode;
} {
  const [test, setTest] = useState<Test | null>(null);
  const dialog = test && sheet && (
    <Suspense>
      <CheckDialog characterId={id} sheet={sheet} test={test} onClose={() => setTest(null)} />
    </Suspense>
  );
  return { compose: setTest, dialog };
}
