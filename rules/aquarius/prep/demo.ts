import { both } from "@/rules/core/localized";
import type { Demo } from "@/rules/core/prep/demo";
import { clock } from "../time/clock";
import { HOUR } from "../time/units";

export const DEMO: Demo = {
  briefing: both(
    `**Warehouse Nine**: one evening for up to four investigators.

A sect is raising something from the river, and the night watchman has written for help.

1. Press **Invite**. Each player takes one of the characters on the map.
2. Show the handout *An unsigned letter*.
3. Ask for Observation. On a success, reveal the dog behind the crates.
4. When they get inside, start the encounter *The circle*.
5. A courier runs with the book: start *The courier gets away*.
6. If they catch him, show *A page from the book*. If not, the Drowned Man is in your library.`,
    `**Девятый склад** — один вечер, до четырёх персонажей.

Секта поднимает что-то из реки, и ночной сторож написал письмо с просьбой о помощи.

1. Нажмите **Пригласить**. Каждый игрок берёт одного из персонажей на карте.
2. Покажите материал *Письмо без подписи*.
3. Попросите бросить Наблюдательность. При успехе откройте пса за ящиками.
4. Когда отряд окажется внутри, начните стычку *Круг*.
5. Курьер убегает с книгой: начните стычку *Курьер уходит*.
6. Если его догонят, покажите *Страницу из книги*. Если нет — в библиотеке ждёт Утопленник.`,
  ),
  map: { name: both("Warehouse Nine", "Девятый склад"), metresAcross: 40 },
  pins: [
    { label: both("Gate", "Ворота"), at: { x: 640, y: 500 } },
    { label: both("Side door", "Боковая дверь"), at: { x: 930, y: 720 } },
    {
      label: both("The book", "Книга"),
      at: { x: 1430, y: 620 },
      hidden: true,
    },
  ],
  cast: [
    { templateId: "shooter", at: { x: 300, y: 690 } },
    { templateId: "driver", at: { x: 130, y: 886 } },
    { templateId: "doctor", at: { x: 320, y: 886 } },
    { templateId: "mage", at: { x: 510, y: 886 } },
    {
      templateId: "guard",
      name: both("Watchman", "Сторож"),
      stance: "friendly",
      at: { x: 420, y: 520 },
      note: both(
        "He wrote the letter, and will not shoot first.",
        "Это он написал письмо. Первым стрелять не станет.",
      ),
    },
    { templateId: "dog", at: { x: 560, y: 220 }, hidden: true },
    {
      templateId: "revenant",
      name: both("The Drowned Man", "Утопленник"),
      note: both(
        "Climbs on to the quay if the rite is finished. Will not cross salt.",
        "Выбирается на причал, если обряд завершён. Через соль не переступит.",
      ),
    },
  ],
  handouts: [
    {
      title: both("An unsigned letter", "Письмо без подписи"),
      text: both(
        "They come to Warehouse Nine every night and sing. In the morning the floor is wet, and the footprints lead only one way: *from* the river.\n\nTonight is the seventh night. **Come before midnight.**",
        "Они приходят на девятый склад каждую ночь и поют. Утром пол мокрый, а следы ведут только в одну сторону — *от* реки.\n\nСегодня седьмая ночь. **Приезжайте до полуночи.**",
      ),
    },
    {
      title: both("A page from the book", "Страница из книги"),
      text: both(
        "> What the water took, the water will return, if it is asked seven times.\n\nIn the margin, in pencil: *Nine is done. Next, the pumping station.*",
        "> Что вода взяла, то вода и вернёт, если попросить семь раз.\n\nНа полях карандашом: *С девятым всё. Дальше — насосная.*",
      ),
    },
  ],
  encounters: [
    {
      name: both("The circle", "Круг"),
      note: both(
        "The gunman waits until somebody reaches for the book.",
        "Стрелок ждёт, пока кто-нибудь не потянется к книге.",
      ),
      kind: "fight",
      foes: [
        { templateId: "cultist", count: 3 },
        { templateId: "gunman", count: 1, hidden: true },
      ],
      setup: { metres: 15, cover: "open", ambush: "none" },
    },
    {
      name: both("The courier gets away", "Курьер уходит"),
      kind: "chase",
      foes: [{ templateId: "courier", count: 1 }],
      setup: { partyVehicle: "small-car", foeVehicle: "small-car", road: ["night"] },
    },
  ],
  arrange: (tx) => tx.set(clock, { now: 22 * HOUR, heading: null }),
};
