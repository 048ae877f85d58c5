import { expect, test } from "vitest";
import { formsOf } from "./word-forms";

const finds = (word, text) => new RegExp(formsOf(word).pattern).test(text);

test.each([
  "ключ ключи ключом ключей ключами",
  "подвал подвала подвале подвалом",
  "замок замка замком замках",
  "боец бойца бойцов",
  "день дня днем",
  "деньги денег деньгами",
  "записка записку записок",
  "дверь двери дверью дверей",
  "ружье ружья ружьем",
  "аномалия аномалии аномалией аномалий",
  "время времени",
  "яд ядом яда",
  "старый старая старого старыми",
  "спрятать спрятал спрятали спрятался спрятана",
  "стрелять стреляет стреляли",
  "открыть открыла откроет открыта",
  "убить убил убьет убита",
  "найти нашел нашли найдет",
  "иванов иванову ивановым ивановой",
  "спрятал спрятанные спрятана",
  "закрыта закрытую закрыл",
  "мертв мертвый мертвого",
  "украсть украл украдены",
  "принес принесла принести",
  "человек люди людьми",
  "key keys",
  "box boxes",
  "body bodies",
  "knife knives",
  "open opens opened opening",
  "stab stabbed stabbing",
  "hide hiding hid hidden",
  "woman women",
])("each of «%s» finds the others, and by a root that they hold", (list) => {
  const forms = list.split(" ");
  for (const word of forms) {
    expect(
      forms.filter((form) => !finds(word, `«${form}», и`)),
      word,
    ).toEqual([]);
    for (const roots of formsOf(word).sieves) {
      expect(forms.filter((form) => !roots.some((root) => form.includes(root)))).toEqual([]);
    }
  }
});

test.each([
  ["ключом", "включил"],
  ["подвале", "подвиг"],
  ["замком", "замер"],
  ["кот", "кто"],
  ["стали", "стол"],
  ["cars", "care"],
  ["keys", "monkey"],
])("%s does not find %s", (word, text) => {
  expect(finds(word, text)).toBe(false);
});

test("the roots are long enough to spare the database most of a log", () => {
  const line = "на заметку: они нашивали заплаты";
  const roots = ["нашли", "замком"].flatMap((word) => formsOf(word).sieves.at(-1));
  expect(roots.filter((root) => line.includes(root))).toEqual([]);
});

test("a part of a word is still found", () => {
  expect(finds("двал", "в подвале")).toBe(true);
});
