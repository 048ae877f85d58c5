import type { Notice } from "@/db/queries/notices";
import type { Characters } from "@/rules/core/characters/character";
import { briefOf } from "@/rules/core/prompts/brief";
import type { Prompts } from "@/rules/core/prompts/prompt";
import { scenesIn } from "@/rules/core/scenes/lookup";
import type { Knocks } from "@/rules/core/seats/knock";
import type { Seats } from "@/rules/core/seats/seat";
import type { Wait, Waits } from "@/rules/core/waits/wait";
import { isFor } from "@/rules/core/waits/waiting";
import type { Words } from "@/rules/core/words";
import { percent } from "@/rules/dice/percent";
import type { Letter, NoticeTopic } from "./letter";
import type { Reading } from "./reading";
import { storyToAnswer } from "./story-to-answer";

type Writer = (wait: Wait, reading: Reading, name: string) => Letter | Promise<Letter>;

const prompt: Writer = ({ subjectId: promptId }, { table, view, words }) => {
  const shown = view.find<Prompts>("prompt", promptId);
  const brief = shown && briefOf(table.state.ruleset.topics, shown, view, words);
  if (!brief) return { title: words.t("table.yourMove"), lines: [], choices: [] };
  return {
    title: brief.title,
    lines: brief.facts?.flatMap((fact) => fact || []) ?? [],
    choices: brief.answers.map(({ label, chance, answer }) => ({
      label: typeof chance === "number" ? `${label} · ${percent(chance)}` : label,
      command: { type: "prompt.answer", promptId, answer },
    })),
  };
};

const turn: Writer = ({ what }, { words }) => ({
  title: [words.t("table.yourMove"), ...(what ? [words.phrase(what)] : [])].join(" · "),
  lines: [],
  choices: [],
});

const post: Writer = async (wait, reading) => ({
  title: reading.words.t(wait.characterId === null ? "notices.say.allPosted" : "notices.say.post"),
  lines: await storyToAnswer(reading, wait),
  choices: [],
  reply: (text) => ({ type: "post.write", characterId: wait.characterId, text }),
});

const sheet: Writer = ({ seatId }, { words: { t } }, name) => ({
  title: t(seatId === null ? "notices.say.sheet" : "notices.say.returned", { name }),
  lines: [],
  choices: [],
});

const seat: Writer = ({ subjectId: seatId }, { view, words: { t } }) => ({
  title: t("notices.say.newcomer", { name: view.find<Seats>("seat", seatId)?.name ?? "" }),
  lines: [],
  choices: [
    { label: t("people.seats.approve"), command: { type: "seat.approve", seatId } },
    { label: t("people.seats.decline"), command: { type: "seat.remove", seatId } },
  ],
});

/** A typed name that fits no seat cannot be let in until the GM has picked one, at the desk. */
const knock: Writer = ({ subjectId: knockId }, { view, words: { t } }) => {
  const { seatId = null, name = "", code = "" } = view.find<Knocks>("knock", knockId) ?? {};
  const decline = {
    label: t("people.seats.decline"),
    command: { type: "seat.decline", knockId },
  } as const;
  return {
    title: t("notices.say.knock", { name }),
    lines: [
      t("notices.say.code", { code }),
      ...(seatId === null ? [t("notices.say.pickSeat")] : []),
    ],
    choices:
      seatId === null
        ? [decline]
        : [{ label: t("people.seats.approve"), command: { type: "seat.admit", knockId } }, decline],
  };
};

const KINDS: Record<Wait["kind"], { topic: NoticeTopic; write: Writer }> = {
  prompt: { topic: "move", write: prompt },
  turn: { topic: "move", write: turn },
  sheet: { topic: "move", write: sheet },
  post: { topic: "post", write: post },
  seat: { topic: "knock", write: seat },
  knock: { topic: "knock", write: knock },
};

/** Undefined once the wait is over. */
export function openWait({ view }: Reading, { subjectId }: Notice): Wait | undefined {
  const wait = view.find<Waits>("wait", subjectId);
  return wait && isFor(view.viewer, wait) ? wait : undefined;
}

export function topicOf({ kind }: Wait): NoticeTopic {
  return KINDS[kind].topic;
}

function timeLeft(dueAt: number, { t }: Words): string {
  const minutes = Math.max(1, Math.floor((dueAt - Date.now()) / 60_000));
  return minutes < 120
    ? t("notices.say.minutesLeft", { count: minutes })
    : t("notices.say.hoursLeft", { count: Math.floor(minutes / 60) });
}

/** Empty while the reader knows of no other scene to take it for. */
function placeOf({ view, words }: Reading, { sceneId }: Wait): string {
  const known = scenesIn(view);
  const scene = known.find(({ id }) => id === sceneId);
  return scene && known.length > 1 ? scene.name || words.t("scenes.first") : "";
}

export async function waitLetter(reading: Reading, wait: Wait, { cause }: Notice): Promise<Letter> {
  const { table, view, words } = reading;
  const name = view.find<Characters>("character", wait.characterId ?? "")?.name ?? "";
  const letter = await KINDS[wait.kind].write(wait, reading, name);
  const heading = [
    [table.name, placeOf(reading, wait), name].filter(Boolean).join(" · "),
    ...(cause === "nudge" ? [words.t("waits.nudged")] : []),
    ...(cause === "reminder" ? [words.t("waits.reminded")] : []),
    ...(wait.dueAt === undefined ? [] : [timeLeft(wait.dueAt, words)]),
  ];
  return { ...letter, lines: [...heading, ...letter.lines] };
}
