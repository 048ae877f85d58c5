export type Tone = "plain" | "quiet" | "amber" | "good" | "harm" | "secret";

export const TONE_TEXT: Record<Tone, string> = {
  plain: "text-text",
  quiet: "text-quiet",
  amber: "text-amber",
  good: "text-good",
  harm: "text-harm",
  secret: "text-secret",
};
