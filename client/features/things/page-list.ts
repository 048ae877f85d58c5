import type { MarkedToken, Token } from "marked";
import { isBuiltIn, lex } from "@/client/kit/pages/lexing";
import { forPlayers } from "@/rules/core/pages/secrets";
import { knownHeadings, type PriceList, readPriceList } from "./price-list";

function plain(tokens: readonly Token[]): string {
  return tokens
    .filter(isBuiltIn)
    .map((token) => {
      if ("tokens" in token && token.tokens) return plain(token.tokens);
      return "text" in token && token.type !== "html" ? token.text : " ";
    })
    .join("");
}

function isTable(token: Token): token is Extract<MarkedToken, { type: "table" }> {
  return token.type === "table";
}

/** All of a page's tables that have a column of prices. Its comments and callouts stay out of them. */
export function listOnPage(text: string): PriceList {
  const lists = lex(forPlayers(text))
    .filter(isTable)
    .map(({ header, rows }) =>
      [header, ...rows].map((cells, row) => ({
        row,
        cells: cells.map(({ tokens }) => plain(tokens)),
      })),
    )
    .filter(([header]) => knownHeadings(header?.cells ?? []) > 0)
    .map(readPriceList);
  return {
    wares: lists.flatMap(({ wares }) => wares),
    skipped: lists.flatMap(({ skipped }) => skipped),
  };
}
