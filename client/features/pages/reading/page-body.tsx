import { type ReactNode, useMemo } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { elementsOf } from "@/client/kit/pages/elements";
import { lex } from "@/client/kit/pages/lexing";
import { prepared } from "@/client/kit/pages/stand-ins";
import type { Text } from "@/client/kit/pages/texts";
import { Chip, Chips } from "@/client/ui/chip";
import { frontMatterOf } from "@/rules/core/pages/front-matter";
import type { PageHead } from "@/rules/core/pages/page";
import { pageClues } from "@/rules/core/pages/page-clues";
import { fold, folderOf } from "@/rules/core/pages/paths";
import { withoutLinks } from "@/rules/core/pages/secrets";
import { targetsOf } from "@/rules/core/pages/targets";
import { ClueCard } from "../playing/clue-card";
import { ReadOut } from "../playing/read-out";
import { DiceButton, RollButton } from "../playing/roll-button";
import { type Reading, ReadingContext } from "./context";
import { Comment, PageLink, Task } from "./inline";
import { type Piece, passageOf, piecesOf } from "./pieces";
import { useRolls } from "./use-rolls";

interface PageBodyProps extends Text, Pick<Reading, "live" | "onGo" | "onAdd"> {
  page: Pick<PageHead, "id" | "path" | "title">;
}

function drawn(piece: Piece, quoted: boolean, key: number): ReactNode {
  switch (piece.sort) {
    case "comment":
      return <Comment key={key} written={piece.written} />;
    case "task":
      return <Task key={key} start={piece.start} done={piece.written !== "[ ]"} />;
    case "link":
      return <PageLink key={key} link={piece.link} quoted={quoted} />;
    case "dice":
      return quoted ? piece.written : <DiceButton key={key} expression={piece.written} />;
    case "roll": {
      const words = piece.written.replace(/[*_]/g, "");
      return quoted ? (
        words
      ) : (
        <RollButton key={key} words={words} roll={piece.roll} name={piece.key} />
      );
    }
    case "clues":
      return (
        <div key={key} className="my-1 flex flex-col gap-2">
          {piece.clues.map((clue, index) => (
            <ClueCard key={index} written={clue} />
          ))}
        </div>
      );
  }
}

function bodyOf(body: string, pieces: Piece[], title: string): ReactNode {
  const { source, split, restore } = prepared(body, pieces);
  const tokens = lex(source).filter(({ type }) => type !== "space");
  const [first] = tokens;
  const repeatsTitle = first?.type === "heading" && fold(restore(first.text)) === fold(title);
  return elementsOf(tokens.slice(repeatsTitle ? 1 : 0), {
    restore,
    words: (part, quoted) =>
      split(part).map((each, key) => (typeof each === "string" ? each : drawn(each, quoted, key))),
    unmarked(item) {
      const [lead, piece] = split(item);
      return lead === "" && typeof piece === "object" && ["task", "clues"].includes(piece.sort);
    },
    beside: (quotation) => <ReadOut text={passageOf(quotation)} />,
  });
}

/** A page as the GM wrote it, with what can be played in it drawn as buttons. */
export function PageBody({ page, text, revision, live, onGo, onAdd }: PageBodyProps): ReactNode {
  const view = useView();
  const { send } = useCommand();
  const { rolls, findRolls } = useRolls();
  const { fields, body } = useMemo(() => frontMatterOf(text), [text]);
  const pieces = useMemo(() => piecesOf(body, findRolls), [body, findRolls]);
  const elements = useMemo(() => bodyOf(body, pieces, page.title), [body, pieces, page.title]);
  const resolve = targetsOf(view);
  const written = pieces.flatMap((piece) => (piece.sort === "clues" ? piece.clues : []));
  const clues = pageClues(view, page, written, resolve);
  const folder = folderOf(page.path);

  function tick(start: number, done: boolean): Promise<boolean> {
    const at = text.length - body.length + start + 1;
    const ticked = `${text.slice(0, at)}${done ? "x" : " "}${text.slice(at + 1)}`;
    return send({ type: "page.save", pageId: page.id, text: ticked, revision });
  }

  const reading: Reading = {
    pageId: page.id,
    live,
    rolls,
    resolve: (target) => resolve(target, page.path),
    clueOf: (clue) => clues[written.indexOf(clue)],
    onGo,
    onAdd: onAdd && ((name) => onAdd(folder && !name.includes("/") ? `${folder}/${name}` : name)),
    onTick: onGo && tick,
  };
  return (
    <ReadingContext value={reading}>
      <Chips>
        {[...fields].map(([name, values]) => (
          <Chip key={name} tone="quiet">{`${name}: ${withoutLinks(values.join(", "))}`}</Chip>
        ))}
      </Chips>
      <div className="min-w-0 space-y-3 font-serif text-[1.0625rem] leading-7">{elements}</div>
    </ReadingContext>
  );
}
