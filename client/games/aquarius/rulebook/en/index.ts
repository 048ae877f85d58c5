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
    "You investigate the occult in the present day, where rituals work, prayers are sometimes answered, and a bullet is as dangerous as it ever was. You say what your character does; when the outcome is in doubt, the GM asks for a roll.",
    "A roll is a handful of dice: the better you are, the more you throw. You need not remember any of what follows, since your screen offers what you can do, with its chance, and does the sums.",
  ],
  chapters: [checks, characters, rounds, attacks, wounds, hazards, chases, supernatural, master],
};
