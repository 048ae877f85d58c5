import type { NOTICE_TOPICS } from "@/db/schema/notices";
import type { AnyCommand } from "@/rules/registry";
import { inputHashOf } from "../table/command-key";

export type NoticeTopic = (typeof NOTICE_TOPICS)[number];

export interface Choice {
  label: string;
  command: AnyCommand;
}

/** A notice in its reader's words, as plain text, before a service gives it a form. */
export interface Letter {
  title: string;
  lines: string[];
  choices: Choice[];
  /** Set where words are the answer: the command that a reply becomes. */
  reply?: (text: string) => AnyCommand;
}

/** Names a button by what it does, so that it can never come to mean something else. */
export function codeOf({ command }: Choice): string {
  return inputHashOf(command);
}

/** At most `most` UTF-16 units, with no half of a character, which a service would refuse. */
export function clip(text: string, most: number): string {
  const whole = text.replace(/\p{Cs}/gu, "\uFFFD").replaceAll("\0", "");
  return whole.length <= most ? whole : `${whole.slice(0, most - 1).replace(/\p{Cs}$/u, "")}…`;
}
