import { LIMITS } from "../limits";

/** A file's name without its folders or extension, as long as an NPC's or a map's may be. */
export function nameOfFile(path: string): string {
  const file = path.slice(path.lastIndexOf("/") + 1);
  const name = file.replace(/\.[^.]*$/, "").trim() || file.trim();
  return name
    .slice(0, LIMITS.name)
    .replace(/\p{Cs}$/u, "")
    .trim();
}
