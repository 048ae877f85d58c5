import type { ReactNode } from "react";
import { lazily, type TableTool } from "../slots/slots";

type Form = (props: { onClose: () => void }) => ReactNode;

/** The two tools that open the GM's bar in every game, from that game's own forms. */
export function rollTools(
  load: () => Promise<{ AskForRoll: Form; SecretRoll: Form }>,
): TableTool[] {
  const placed = { place: "bar", wide: true } as const;
  return [
    {
      ...placed,
      id: "ask",
      label: "checks.ask",
      Body: lazily(async () => (await load()).AskForRoll),
    },
    {
      ...placed,
      id: "secret-roll",
      label: "checks.secretRoll",
      Body: lazily(async () => (await load()).SecretRoll),
    },
  ];
}
