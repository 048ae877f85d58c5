import { createElement, type ReactNode } from "react";
import { lazily, type TableTool } from "../slots/slots";

export interface RequestProps {
  secretRoll: boolean;
  onClose: () => void;
}

/** The two tools that open the GM's bar in every game, from that game's own form. */
export function rollTools(
  load: () => Promise<{ AskForRoll: (props: RequestProps) => ReactNode }>,
): TableTool[] {
  const Form = lazily(async () => (await load()).AskForRoll);
  return [false, true].map((secretRoll) => ({
    id: secretRoll ? "secret-roll" : "ask",
    label: secretRoll ? "rolls.secret" : "rolls.ask",
    place: "bar",
    wide: true,
    Body: ({ onClose }) => createElement(Form, { secretRoll, onClose }),
  }));
}
