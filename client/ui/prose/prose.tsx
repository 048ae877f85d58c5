import { useTranslations } from "next-intl";
import { Fragment, memo, type ReactNode } from "react";
import { readStory } from "./read";
import type { Block, Run } from "./story";

const TAGS = { bold: "strong", italic: "em", underlined: "u", struck: "del" } as const;

function Styled({ text, styles, code, href }: Run): ReactNode {
  const lines = text.split("\n").map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {line}
    </Fragment>
  ));
  const styled = styles.reduce<ReactNode>(
    (inner, style) => {
      const Tag = TAGS[style];
      return <Tag>{inner}</Tag>;
    },
    code ? <code className="text-sm">{text}</code> : lines,
  );
  if (href === undefined) return styled;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" className="text-amber underline">
      {styled}
    </a>
  );
}

function drawRuns(runs: readonly Run[]): ReactNode {
  return runs.map((run, index) => <Styled key={index} {...run} />);
}

function drawBlocks(blocks: readonly Block[]): ReactNode {
  return blocks.map((block, index) => <Drawn key={index} block={block} />);
}

function Table({
  aligns,
  rows: [header = [], ...rows],
}: Extract<Block, { kind: "table" }>): ReactNode {
  const cells = (Cell: "th" | "td", row: Run[][]): ReactNode =>
    row.map((runs, index) => (
      <Cell key={index} className="border px-2 py-1" style={{ textAlign: aligns[index] ?? "left" }}>
        {drawRuns(runs)}
      </Cell>
    ));
  return (
    <div tabIndex={0} className="overflow-x-auto">
      <table className="text-sm wrap-normal">
        <thead className="bg-raised">
          <tr>{cells("th", header)}</tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>{cells("td", row)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Drawn({ block }: { block: Block }): ReactNode {
  const t = useTranslations("ui");
  switch (block.kind) {
    case "paragraph":
      return <p>{drawRuns(block.runs)}</p>;
    case "heading":
      return <p className="font-serif text-lg font-bold">{drawRuns(block.runs)}</p>;
    case "quote":
      return (
        <blockquote className="space-y-2 border-l-2 border-edge pl-3 text-quiet">
          {block.title && <cite className="block text-sm font-bold not-italic">{block.title}</cite>}
          {drawBlocks(block.blocks)}
        </blockquote>
      );
    case "spoiler":
      return (
        <details className="rounded-lg border px-3">
          <summary className="cursor-pointer py-2.5 text-quiet">
            {block.title || t("spoiler")}
          </summary>
          <div className="space-y-2 pb-2">{drawBlocks(block.blocks)}</div>
        </details>
      );
    case "list": {
      const items = block.items.map(({ number, blocks }, index) => (
        <li key={index} value={number}>
          {drawBlocks(blocks)}
        </li>
      ));
      if (block.items[0]?.number === undefined) return <ul className="list-disc pl-5">{items}</ul>;
      return <ol className="list-decimal pl-6">{items}</ol>;
    }
    case "table":
      return <Table {...block} />;
    case "code":
      return <pre className="text-sm whitespace-pre-wrap">{block.text}</pre>;
    case "rule":
      return <hr />;
  }
}

/** A post or a recap. Built as elements, never as HTML: tags and script links stay text. */
export const Prose = memo(function Prose({ text }: { text: string }): ReactNode {
  return <div className="min-w-0 space-y-2">{drawBlocks(readStory(text))}</div>;
});
