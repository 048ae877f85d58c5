// Writes docs/commands/ from the commands' schemas.
import { writeFileSync } from "node:fs";
import { referencePages } from "./reference/pages";

for (const [path, text] of referencePages()) writeFileSync(path, text);
