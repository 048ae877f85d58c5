import { defineBrief } from "@/rules/core/prompts/brief";
import { figureIn } from "../characters/figures";
import type { BlastPrompt } from "./blast";

const blast = defineBrief<BlastPrompt>("blast", ({ charge, suggested }, { view, words }) => {
  const { t, localized } = words;
  const caught = suggested.flatMap((victim) => {
    const figure = figureIn(view, victim.characterId);
    return figure?.status === "active" ? { victim, name: figure.name } : [];
  });
  const lists = caught.length > 0 ? [caught.map(({ victim }) => victim), []] : [[]];
  return {
    title: `${localized(charge.name)}: ${t("grenades.whoIsCaught")}`,
    facts: caught.map(({ name, victim }) => `${name}, ${victim.metres} ${t("grenades.metre")}`),
    answers: lists.map((victims) => ({
      label: t("grenades.explode", { count: victims.length }),
      answer: { victims },
    })),
  };
});

export const briefs = [blast];
