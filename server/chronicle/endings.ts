/** The endings that one stem may take. Words are folded: lower case, with е for ё. */
export interface Paradigm {
  endings: readonly string[];
  shortestStem: number;
}

/** A dash is no ending. */
function paradigm(shortestStem: number, list: string): Paradigm {
  return { shortestStem, endings: list.split(" ").map((ending) => ending.replace("-", "")) };
}

function verb(shortestStem: number, list: string): Paradigm {
  const reflexive = (ending: string): string => ending + (/[аеиоуыюя]$/.test(ending) ? "сь" : "ся");
  return {
    shortestStem,
    endings: list.split(" ").flatMap((ending) => [ending, reflexive(ending)]),
  };
}

export const NOUN = paradigm(
  2,
  "- ь й а я у ю о е ы и ом ем ой ей ою ов ев ам ям ами ями ах ях ью ья ье ьи ьем ьев ьей ьям ьями ьях",
);

const HARD = "ый ая ое ые ого ому ым ом ой ую ых ыми".split(" ");

/** «Спрятал», «спрятана» and «спрятанные». */
function participle(past: string, short: string, full: string): Paradigm {
  const endings = [
    ...["ть", "л", "ла", "ло", "ли"].map((ending) => past + ending),
    ...["", "а", "о", "ы"].map((ending) => short + ending),
    ...HARD.map((ending) => full + ending),
  ];
  return { shortestStem: 2, endings };
}

const RUSSIAN = [
  paradigm(3, "ый ий ой ая яя ое ее ые ие ого его ому ему ым им ом ем ей ую юю ых их ыми ими"),
  paradigm(4, `- ${HARD.join(" ")}`),
  // Surnames.
  ...["ов", "ев", "ин"].map((suffix) =>
    paradigm(
      2,
      " а у е ы ым ой ых ыми"
        .split(" ")
        .map((ending) => suffix + ending)
        .join(" "),
    ),
  ),
  participle("а", "ан", "анн"),
  participle("я", "ян", "янн"),
  participle("и", "ен", "енн"),
  participle("и", "ит", "ит"),
  participle("ы", "ыт", "ыт"),
  paradigm(2, "с сти сла сло сли сет сут"),
  paradigm(2, "я ени енем ена ен енам енами енах"),
  verb(3, "ать ал ала ало али аю аешь ает аем аете ают ай айте ан ана ано аны"),
  verb(3, "ять ял яла яло яли яю яешь яет яем яете яют яй яйте"),
  verb(3, "еть ел ела ело ели ею еешь еет еем еете еют"),
  verb(3, "ить ил ила ило или еть ел ела ело ели ать ал ала ало али ишь ит ите ят ат"),
  verb(2, "ить ил ила ило или ью ьешь ьет ьют ит ита ито иты"),
  verb(2, "ыть ыл ыла ыло ыли оешь оет оете оют ойте ыт ыта ыто ыты"),
  verb(3, "овать овал овала овало овали ую уешь ует уем уете уют уй уйте"),
  verb(3, "нуть нул нула нуло нули ну нешь нет нем нете нут"),
  paradigm(
    2,
    "йти шел шла шло шли йду йдешь йдет йдем йдете йдут йди йден йдена йдено йдены йденный йденная йденное йденные",
  ),
];

const ENGLISH = [
  paradigm(3, "- s es ed ing"),
  paradigm(2, "e es ed ing"),
  paradigm(2, "y ies ied ying"),
  paradigm(3, "f fe ves"),
  paradigm(0, "man men"),
  ...[..."bdglmnprt"].map((last) =>
    paradigm(2, `${last} ${last}s ${last}${last}ed ${last}${last}ing`),
  ),
];

export const PARADIGMS = [NOUN, ...RUSSIAN, ...ENGLISH];

/** Common words whose forms share no stem. */
export const IRREGULAR = [
  "человек человека человеку человеком человеке люди людей людям людьми людях",
  "ребенок ребенка ребенку ребенком ребенке дети детей детям детьми детях",
  "друг друга другу другом друге друзья друзей друзьям друзьями друзьях",
  "мать матери матерью матерей матерям",
  "дочь дочери дочерью дочерей дочерям",
  "сын сына сыну сыном сыне сыновья сыновей сыновьям",
  "рот рта рту ртом рте",
  "лед льда льду льдом льде",
  "ухо уха уху ухом ухе уши ушей ушам ушами ушах",
  "идти иду идешь идет идем идут шел шла шло шли",
  "взять взял взяла взяли возьму возьмет возьмут возьми",
  "ждать жду ждешь ждет ждем ждут ждал ждала ждали",
  "писать писал писала писали пишу пишешь пишет пишут",
  "искать искал искала искали ищу ищешь ищет ищем ищут",
  "сказать сказал сказала сказали скажу скажешь скажет скажут скажи",
  "бежать бежал бежала бежали бегу бежит бежим бегут беги",
  "умереть умер умерла умерли умрет умрут",
  "украсть украл украла украли украдет украден украдена украдено украдены",
  "злой злая злое злые злого злому злым злую злых",
  "child children",
  "person people",
  "foot feet",
  "tooth teeth",
  "mouse mice",
  "break breaks breaking broke broken",
  "bring brings bringing brought",
  "buy buys buying bought",
  "catch catches catching caught",
  "come comes coming came",
  "die dies dying died",
  "drive drives driving drove driven",
  "fall falls falling fell fallen",
  "fight fights fighting fought",
  "find finds finding found",
  "give gives giving gave given",
  "go goes going went gone",
  "hear hears hearing heard",
  "hide hides hiding hid hidden",
  "know knows knowing knew known",
  "leave leaves leaving left",
  "lose loses losing lost",
  "meet meets meeting met",
  "pay pays paying paid",
  "run runs running ran",
  "say says saying said",
  "see sees seeing saw seen",
  "sell sells selling sold",
  "shoot shoots shooting shot",
  "speak speaks speaking spoke spoken",
  "steal steals stealing stole stolen",
  "take takes taking took taken",
  "tell tells telling told",
  "throw throws throwing threw thrown",
  "write writes writing wrote written",
].map((forms) => forms.split(" "));
