import { z } from "zod";
import { ownCharacter, targetCharacter } from "@/rules/core/characters/access";
import { actorOf, actorSchema, privateTo, seenActor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { type Phrase, phrase } from "@/rules/core/phrase";
import { ask, cancelPrompts, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { levelOf } from "../characters/skills";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { type Part, requirePool } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { CIRCLE } from "../positions/spot";
import { declarationShape, readyCharacter, spendAction, spendDefence } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { reachObstacle } from "../rounds/reach";
import { endTurnIfSpent } from "../rounds/turns";
import { requireAble } from "../wounds/ability";
import { nextElement } from "./disharmony";
import { MOST_ELEMENTS } from "./most-elements";
import { isOpen, type Rite, rites, type Rites } from "./rite";
import { type Element, elementSchema } from "./ritual";

/** A rite that the sender leads. One that they cannot see is refused as a missing one is. */
export function ownRite(tx: Transaction, riteId: string): Rite {
  const rite = tx.seenBy(tx.sender).find<Rites>("rite", riteId);
  if (!rite) refuse("rite-over", {}, "conflict");
  const leader = ownCharacter(tx, characters, rite.leaderId);
  if (!tx.byGm) requireAble(leader);
  return rite;
}

/** A line about one of its mages, for them and for those who may follow the rite. */
function tellOf(tx: Transaction, rite: Rite, mage: Figure, news: Phrase): void {
  const leader = tx.get(characters, rite.leaderId);
  const open = isOpen(rite.ritual, leader) && !leader.hidden;
  const insiders = mage.hidden ? [mage] : [leader, mage];
  announce(tx, news, { audience: open && !mage.hidden ? "all" : privateTo(...insiders) });
}

function setWaiting(tx: Transaction, riteId: string, waiting: Rite["waiting"]): void {
  const rite = tx.find(rites, riteId);
  if (rite) tx.put(rites, { ...rite, waiting, kept: false });
}

function mark(tx: Transaction, riteId: string, step: Rite["steps"][number]): void {
  const rite = tx.find(rites, riteId);
  if (rite) tx.put(rites, { ...rite, steps: [...rite.steps, step], waiting: null, kept: false });
}

export const afterElement = defineSequel({
  kind: "ritual-element",
  data: z.object({ riteId: idSchema, performerId: idSchema }),
  run(tx, { riteId, performerId }, { success }: CheckResult) {
    mark(tx, riteId, success ? "done" : "failed");
    endTurnIfSpent(tx, performerId);
  },
  cancel: (tx, { riteId }) => setWaiting(tx, riteId, null),
});

function perform(
  tx: Transaction,
  rite: Rite,
  element: Element,
  character: Figure,
  extra: Part[],
): void {
  const { text, check } = element;
  if (!check) {
    mark(tx, rite.id, "done");
    tellOf(tx, rite, character, phrase("element-done", { name: character.name, text }));
    endTurnIfSpent(tx, character.id);
    return;
  }
  const parts = [...requirePool(tx.view, character, { skill: check.skill }), ...extra];
  const cardId = openCard(tx, { actor: character, title: phrase("ritual-element") });
  const veiled = !isOpen(rite.ritual, tx.get(characters, rite.leaderId));
  addLine(tx, cardId, phrase("ritual-words", { text }), { private: veiled });
  setWaiting(tx, rite.id, "roll");
  const then = next(afterElement, { riteId: rite.id, performerId: character.id });
  rollCheck(tx, cardId, { character, parts, difficulty: check.difficulty, then });
}

/** Anyone may be asked, because a refusal to ask would tell who is a mage. */
export const helpPrompt = definePrompt({
  kind: "ritual-help",
  data: z.object({
    riteId: idSchema,
    helperId: idSchema,
    leader: actorSchema,
    element: elementSchema,
  }),
  answer: z.enum(["help", "decline"]),
  view: ({ riteId, leader, element }, { viewer }) => ({
    riteId,
    element,
    leader: seenActor(leader, viewer),
  }),
  fallback: () => "decline" as const,
  resolve(tx, { riteId, helperId, element }, answer) {
    const helper = tx.get(characters, helperId);
    if (answer === "decline") {
      setWaiting(tx, riteId, null);
      tellOf(tx, tx.get(rites, riteId), helper, phrase("help-declined", { name: helper.name }));
      return;
    }
    requireAble(helper);
    if (levelOf(helper.sheet, "magic") === 0) refuse("not-a-mage", { name: helper.name });
    const rite = tx.get(rites, riteId);
    // The refusal names the helper, as the leader may be hidden from them.
    requireNone(reachObstacle(tx.view, rite.leaderId, helperId, CIRCLE));
    perform(tx, rite, element, helper, spendDefence(tx, helperId));
  },
  cancel: (tx, { riteId }) => setWaiting(tx, riteId, null),
});
export type HelpPrompt = typeof helpPrompt;

export function withdrawRequest(tx: Transaction, riteId: string): void {
  const asked = promptsOf(tx, helpPrompt).filter(({ data }) => data.riteId === riteId);
  cancelPrompts(tx, ({ id }) => asked.some((prompt) => prompt.id === id));
}

/** `element` counts from 0, so that a command which comes twice takes one step. */
const stepShape = { riteId: idSchema, element: whole(0, MOST_ELEMENTS) };

function stepAt(tx: Transaction, input: { riteId: string; element: number }): [Rite, Element] {
  const rite = ownRite(tx, input.riteId);
  const element = nextElement(rite);
  if (!element || input.element !== rite.steps.length)
    refuse("element-out-of-order", {}, "conflict");
  if (rite.waiting === "roll") refuse("element-under-way", {}, "conflict");
  withdrawRequest(tx, rite.id);
  return [rite, element];
}

export const performElement = defineAction({
  type: "ritual.perform",
  who: "player",
  input: { ...stepShape, ...declarationShape },
  run(tx, { actions, moment, ...step }) {
    const [rite, element] = stepAt(tx, step);
    const leader = readyCharacter(tx, rite.leaderId);
    if (element.helper) refuse("needs-another-mage");
    perform(tx, rite, element, leader, spendAction(tx, leader.id, { actions, moment }));
    return phrase("element-performed", { ritual: rite.ritual.name, number: step.element + 1 });
  },
});

export const askForHelp = defineAction({
  type: "ritual.ask",
  who: "player",
  input: { ...stepShape, helperId: idSchema },
  run(tx, { helperId, ...step }) {
    const [rite, element] = stepAt(tx, step);
    const leader = readyCharacter(tx, rite.leaderId);
    if (!element.helper) refuse("leaders-element");
    if (helperId === leader.id) refuse("needs-another-mage");
    requireAble(targetCharacter(tx, characters, helperId));
    requireNone(reachObstacle(tx.seenBy(tx.sender), leader.id, helperId, CIRCLE));
    setWaiting(tx, rite.id, "helper");
    ask(tx, helpPrompt, {
      characterId: helperId,
      secret: !isOpen(rite.ritual, leader) || leader.hidden,
      data: { riteId: rite.id, helperId, leader: actorOf(leader), element },
    });
    return phrase("element-performed", { ritual: rite.ritual.name, number: step.element + 1 });
  },
});

export const skipElement = defineAction({
  type: "ritual.skip",
  who: "player",
  input: stepShape,
  run(tx, step) {
    const [rite, { text, price }] = stepAt(tx, step);
    const leader = readyCharacter(tx, rite.leaderId);
    const { name } = leader;
    mark(tx, rite.id, "skipped");
    const news =
      price === null
        ? phrase("mandatory-left-out", { name, text })
        : phrase("element-left-out", { name, text, price });
    tellOf(tx, rite, leader, news);
    return phrase("element-skipped", { ritual: rite.ritual.name, number: step.element + 1 });
  },
});
