import { z } from "zod";
import { ownCharacter, targetCharacter } from "@/rules/core/characters/access";
import { actorOf, actorSchema, seenActor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { ask, cancelPrompts, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { characters, type Figure } from "../characters/sheet";
import { levelOf } from "../characters/skills";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { type Part, requirePool } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { declarationShape, readyCharacter, spendAction, spendDefence } from "../rounds/actions";
import { endTurnIfSpent } from "../rounds/turns";
import { requireAble } from "../wounds/ability";
import { nextElement } from "./disharmony";
import { isOpen, type Rite, rites, type Rites } from "./rite";
import { type Element, elementSchema } from "./ritual";
import { MOST_ELEMENTS } from "./ritual-list";

/** A rite that the sender leads. One that they cannot see is refused as a missing one is. */
export function ownRite(table: Table, riteId: string): Rite {
  const rite = table.seenBy(table.sender).find<Rites>("rite", riteId);
  if (!rite) refuse("rite-over", {}, "conflict");
  ownCharacter(table, characters, rite.leaderId);
  return rite;
}

function setWaiting(table: Table, riteId: string, waiting: Rite["waiting"]): void {
  const rite = table.find(rites, riteId);
  if (rite) table.put(rites, { ...rite, waiting, kept: false });
}

function mark(table: Table, riteId: string, step: Rite["steps"][number]): void {
  const rite = table.find(rites, riteId);
  if (rite) table.put(rites, { ...rite, steps: [...rite.steps, step], waiting: null, kept: false });
}

export const afterElement = defineSequel({
  kind: "ritual-element",
  data: z.object({ riteId: idSchema, performerId: idSchema }),
  run(table, { riteId, performerId }, { success }: CheckResult) {
    mark(table, riteId, success ? "done" : "failed");
    endTurnIfSpent(table, performerId);
  },
  cancel: (table, { riteId }) => setWaiting(table, riteId, null),
});

function perform(
  table: Table,
  rite: Rite,
  element: Element,
  character: Figure,
  extra: Part[],
): void {
  const { text, check } = element;
  if (!check) {
    mark(table, rite.id, "done");
    endTurnIfSpent(table, character.id);
    return;
  }
  const parts = [...requirePool(table.view, character, { skill: check.skill }), ...extra];
  const cardId = openCard(table, { actor: character, title: phrase("ritual-element") });
  const veiled = !isOpen(rite.ritual, table.get(characters, rite.leaderId));
  addLine(table, cardId, phrase("ritual-words", { text }), { private: veiled });
  setWaiting(table, rite.id, "roll");
  const then = next(afterElement, { riteId: rite.id, performerId: character.id });
  rollCheck(table, cardId, { character, parts, difficulty: check.difficulty, then });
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
  resolve(table, { riteId, helperId, element }, answer) {
    if (answer === "decline") {
      setWaiting(table, riteId, null);
      return;
    }
    const helper = table.get(characters, helperId);
    requireAble(helper);
    if (levelOf(helper.sheet, "magic") === 0) refuse("not-a-mage", { name: helper.name });
    perform(table, table.get(rites, riteId), element, helper, spendDefence(table, helperId));
  },
  cancel: (table, { riteId }) => setWaiting(table, riteId, null),
});
export type HelpPrompt = typeof helpPrompt;

export function withdrawRequest(table: Table, riteId: string): void {
  const asked = promptsOf(table, helpPrompt).filter(({ data }) => data.riteId === riteId);
  cancelPrompts(table, ({ id }) => asked.some((prompt) => prompt.id === id));
}

/** `element` counts from 0, so that a command which comes twice takes one step. */
const stepShape = { riteId: idSchema, element: whole(0, MOST_ELEMENTS) };

function stepAt(table: Table, input: { riteId: string; element: number }): [Rite, Element] {
  const rite = ownRite(table, input.riteId);
  const element = nextElement(rite);
  if (!element || input.element !== rite.steps.length)
    refuse("element-out-of-order", {}, "conflict");
  if (rite.waiting === "roll") refuse("element-under-way", {}, "conflict");
  withdrawRequest(table, rite.id);
  return [rite, element];
}

export const performElement = defineAction({
  type: "ritual.perform",
  who: "player",
  input: { ...stepShape, ...declarationShape },
  run(table, { actions, moment, ...step }) {
    const [rite, element] = stepAt(table, step);
    const leader = readyCharacter(table, rite.leaderId);
    if (element.helper) refuse("needs-another-mage");
    perform(table, rite, element, leader, spendAction(table, leader.id, { actions, moment }));
    return phrase("element-performed", { ritual: rite.ritual.name, number: step.element + 1 });
  },
});

export const askForHelp = defineAction({
  type: "ritual.ask",
  who: "player",
  input: { ...stepShape, helperId: idSchema },
  run(table, { helperId, ...step }) {
    const [rite, element] = stepAt(table, step);
    const leader = readyCharacter(table, rite.leaderId);
    if (!element.helper) refuse("leaders-element");
    if (helperId === leader.id) refuse("needs-another-mage");
    requireAble(targetCharacter(table, characters, helperId));
    setWaiting(table, rite.id, "helper");
    ask(table, helpPrompt, {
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
  run(table, step) {
    const [rite] = stepAt(table, step);
    readyCharacter(table, rite.leaderId);
    mark(table, rite.id, "skipped");
    return phrase("element-skipped", { ritual: rite.ritual.name, number: step.element + 1 });
  },
});
