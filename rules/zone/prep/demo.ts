import { both } from "@/rules/core/localized";
import type { Demo } from "@/rules/core/prep/demo";

export const DEMO: Demo = {
  briefing: both(
    `**The Silent Farm**: one evening for up to four stalkers.

A guide hid an artefact in the cowshed, then stopped answering his radio. The party is hired to bring it out.

1. Press **Invite**. Each player takes one of the stalkers on the map.
2. Show the handout *The job*.
3. Two anomalies flank the road, hidden. Reveal one when somebody throws a bolt or walks too near.
4. At the gate, start the encounter *The pack*. The husk in the yard is the guide.
5. When they have the artefact, show *The last page* and start *Uninvited partners*.`,
    `**Тихий хутор** — один вечер, до четырёх сталкеров.

Проводник спрятал в коровнике артефакт и перестал выходить на связь. Отряд наняли вынести находку.

1. Нажмите **Пригласить**. Каждый игрок берёт одного из сталкеров на карте.
2. Покажите материал *Заказ*.
3. По сторонам дороги скрыты две аномалии. Откройте одну, когда кто-нибудь бросит болт или подойдёт слишком близко.
4. У ворот начните стычку *Стая*. Пустоголовый во дворе — тот самый проводник.
5. Когда артефакт найдут, покажите *Последнюю страницу* и начните стычку *Незваные компаньоны*.`,
  ),
  map: { name: both("The farm", "Хутор"), metresAcross: 160 },
  pins: [
    { label: both("Gate", "Ворота"), at: { x: 905, y: 490 } },
    { label: both("Cowshed", "Коровник"), at: { x: 790, y: 225 } },
    { label: both("Anomaly by the wood", "Аномалия у леса"), at: { x: 470, y: 400 }, hidden: true },
    {
      label: both("Anomaly in the field", "Аномалия в поле"),
      at: { x: 760, y: 790 },
      hidden: true,
    },
    { label: both("The cache", "Тайник"), at: { x: 1010, y: 215 }, hidden: true },
  ],
  cast: [
    { templateId: "tracker", at: { x: 640, y: 620 } },
    { templateId: "gunner", at: { x: 470, y: 700 } },
    { templateId: "medic", at: { x: 290, y: 785 } },
    { templateId: "tinker", at: { x: 110, y: 850 } },
    {
      templateId: "husk",
      at: { x: 950, y: 340 },
      note: both(
        "The guide. His notebook is still in his pocket.",
        "Это проводник. Блокнот всё ещё у него в кармане.",
      ),
    },
    { templateId: "creeper", at: { x: 1165, y: 295 }, hidden: true },
    {
      templateId: "bandit",
      name: both("Ledger", "Счетовод"),
      stance: "neutral",
      note: both(
        "Leads the bandits. Would sooner buy the artefact than fight for it.",
        "Главарь бандитов. Скорее выкупит артефакт, чем станет за него драться.",
      ),
    },
  ],
  handouts: [
    {
      title: both("The job", "Заказ"),
      text: both(
        "The farm past the second checkpoint. Cowshed, third stall, under the trough.\n\nHalf now, half when it is on my counter. **Stay on the road.**",
        "Хутор за вторым блокпостом. Коровник, третье стойло, под кормушкой.\n\nПоловина сейчас, половина — когда вещь будет у меня на прилавке. **С дороги не сходить.**",
      ),
    },
    {
      title: both("The last page", "Последняя страница"),
      text: both(
        "> Day 3. Someone in the barn keeps calling my name.\n>\n> Day 4. He is right, I should stay.",
        "> День 3. Из сарая кто-то всё зовёт меня по имени.\n>\n> День 4. Он прав, надо остаться.",
      ),
    },
  ],
  encounters: [
    {
      name: both("The pack", "Стая"),
      kind: "fight",
      foes: [{ templateId: "blind-hound", count: 4 }],
      setup: { metres: 30 },
    },
    {
      name: both("Uninvited partners", "Незваные компаньоны"),
      note: both(
        "If the party would talk, bring in Ledger from the library.",
        "Если отряд готов говорить, введите Счетовода из библиотеки.",
      ),
      kind: "fight",
      foes: [{ templateId: "bandit", count: 3, hidden: true }],
      setup: { ambushBy: "foes", spot: true, metres: 45 },
    },
  ],
  commands: ["press", "whirl", "ember"].map((row) => ({ type: "find.place", row, hidden: true })),
};
