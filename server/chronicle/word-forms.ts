import { IRREGULAR, NOUN, PARADIGMS } from "./endings";

// A word is unfolded into its forms, so that what is stored needs no index and no stemming. A
// stemmer would not do: Snowball's parts «подвале» from «подвала», and «замок» from «замка».
// Most of what is unfolded is no word at all, and so matches nothing.

const LONGEST_WORD = 40;
const CONSONANT = "[бвгджзклмнпрстфхцчшщ]";
const LOSES_VOWEL = /^(.+)[ое]([бвгклмнрц])$/;
const GAINS_VOWEL = new RegExp(`^(.*?)(?:(${CONSONANT})ь?|й)([бвгклмнрц])$`);
const NOT_A_LETTER = "[^a-zа-я]";

interface Family {
  stem: string;
  endings: readonly string[];
}

/** «Замок» and «замка», «боец» and «бойца», «день» and «дня», «деньги» and «денег». */
function withFleetingVowel(stem: string, ending: string): Family[] {
  const bare = ["", "ь"];
  if (bare.includes(ending)) {
    const [, start, last] = LOSES_VOWEL.exec(stem) ?? [];
    const endings = NOUN.endings.filter((each) => !bare.includes(each));
    return start ? ["", "ь", "й"].map((link) => ({ stem: start + link + last, endings })) : [];
  }
  const [found, start = "", before = "", last] = GAINS_VOWEL.exec(stem) ?? [];
  return found
    ? ["о", "е"].map((vowel) => ({ stem: start + before + vowel + last, endings: bare }))
    : [];
}

function familiesOf(word: string): Family[] {
  const regular = PARADIGMS.flatMap((paradigm) =>
    paradigm.endings.flatMap((ending): Family[] => {
      const stem = word.slice(0, word.length - ending.length);
      if (!word.endsWith(ending) || stem.length < paradigm.shortestStem) return [];
      if (paradigm !== NOUN) return [{ stem, endings: paradigm.endings }];
      if (/[^а-я]/.test(word) || (ending === "" && /[аеиоуыэюяьй]$/.test(word))) return [];
      return [{ stem, endings: paradigm.endings }, ...withFleetingVowel(stem, ending)];
    }),
  );
  const irregular = IRREGULAR.filter((forms) => forms.includes(word)).flat();
  return [...regular, ...irregular.map((stem) => ({ stem, endings: [""] }))];
}

function sharedStart(first: string, second: string): string {
  const differsAt = [...first].findIndex((letter, index) => letter !== second[index]);
  return differsAt < 0 ? first : first.slice(0, differsAt);
}

/** A few beginnings, one of which each form has: of at least `letters`, unless a form is shorter. */
function rootsOf(forms: readonly string[], letters: number): string[] {
  const byOpening = new Map<string, string>();
  for (const form of forms) {
    const opening = form.slice(0, letters);
    byOpening.set(opening, sharedStart(form, byOpening.get(opening) ?? form));
  }
  const roots = [...byOpening.values()];
  return roots.filter((root) => !roots.some((other) => other !== root && root.startsWith(other)));
}

export interface WordForms {
  /** Finds the letters as typed, or any form as a whole word. PostgreSQL reads it too. */
  pattern: string;
  /**
   * Whatever it finds holds one root of each list, and these are far quicker to look for. The first
   * has the fewest, and the second the longest: «на», for «нашли» and «найти», is in most lines.
   */
  sieves: string[][];
}

/** `word` is folded, and has only letters. */
export function formsOf(word: string): WordForms {
  if (word.length > LONGEST_WORD) return { pattern: word, sieves: [[word]] };
  const isEnglish = /^[a-z]+$/.test(word);
  const families = familiesOf(word).filter(
    ({ endings }) => isEnglish || !/[a-z]/.test(endings.join()),
  );
  const forms = new Set(
    families.flatMap(({ stem, endings }) => endings.map((ending) => stem + ending)),
  );
  const others = [...forms].filter((form) => !form.includes(word));

  const roots = rootsOf([word, ...others], 4);
  const choices = roots.flatMap((root) => {
    const rests = others.flatMap((form) => (form.startsWith(root) ? form.slice(root.length) : []));
    return rests.length === 0 ? [] : `${root}(?:${rests.join("|")})`;
  });
  const whole = `(?:^|${NOT_A_LETTER})(?:${choices.join("|")})(?:$|${NOT_A_LETTER})`;
  const sieves = [rootsOf([word, ...others], 2), roots];
  return { pattern: others.length === 0 ? word : `${word}|${whole}`, sieves };
}
