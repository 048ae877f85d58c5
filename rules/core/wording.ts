import { chatText, diceText } from "./chat/chat-text";
import type { ChatEntries, DiceEntries } from "./chat/topic";
import type { Recaps } from "./chronicle/evenings";
import type { Notices } from "./entries/notice";
import { worded, type Wording } from "./entries/wording";
import type { Learnings } from "./knowledge/learning";
import { learningText } from "./knowledge/learning-text";
import type { Posts } from "./posts/post";
import { postText } from "./posts/post-text";
import type { HandoutEntries } from "./prep/handouts";

/** The core's entries as text. Each game's `wording.ts` adds its own to these. */
export const coreWording: Wording = {
  ...worded<ChatEntries>("chat", chatText),
  ...worded<DiceEntries>("dice", diceText),
  ...worded<Posts>("post", postText),
  ...worded<Notices>("notice", ({ phrase }, words) => words.phrase(phrase)),
  ...worded<HandoutEntries>("handout", ({ title }, { t }) => t("prep.handouts.shown", { title })),
  ...worded<Learnings>("learning", learningText),
  ...worded<Recaps>(
    "recap",
    ({ number, text }, { t }) => `${t("chronicle.recap.title", { number })}\n${text}`,
  ),
};
