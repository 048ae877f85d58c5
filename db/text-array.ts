const TEXT_OID = 25;

/**
 * A `text[]` in PostgreSQL's binary form, which is how the driver sends a buffer. As text, every
 * quotation mark of a JSON body would be escaped here and unescaped there.
 */
export function binaryTextArray(cells: readonly (string | null)[]): Buffer {
  const header = [1, Number(cells.includes(null)), TEXT_OID, cells.length, 1];
  const size = cells.reduce((sum, cell) => sum + 4 + Buffer.byteLength(cell ?? ""), 0);
  const bytes = Buffer.allocUnsafe(4 * header.length + size);
  let at = 0;
  for (const word of header) at = bytes.writeInt32BE(word, at);
  for (const cell of cells) {
    const length = bytes.write(cell ?? "", at + 4);
    at = bytes.writeInt32BE(cell === null ? -1 : length, at) + length;
  }
  return bytes;
}
