import type { Book } from "@/client/kit/rule-tables/book";
import { attacks } from "./attacks";
import { characters, checks, master } from "./basics";
import { chases } from "./chases";
import { hazards } from "./hazards";
import { rounds } from "./rounds";
import { supernatural } from "./supernatural";
import { wounds } from "./wounds";

export const book: Book = {
  opening: [
    "Вы расследуете потустороннее в наши дни: ритуалы здесь работают, на молитвы порой отвечают, а пуля опасна, как и всегда. Вы говорите, что делает ваш персонаж, а когда исход неясен, Мастер просит бросок.",
    "Бросок — это горсть кубиков: чем вы умелее, тем их больше. Запоминать ничего не нужно: экран сам предложит, что можно сделать, покажет шанс и всё посчитает.",
  ],
  chapters: [checks, characters, rounds, attacks, wounds, hazards, chases, supernatural, master],
};
