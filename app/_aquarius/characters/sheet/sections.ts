// One lazy chunk for the whole sheet.
export { Growth } from "./growth";
export { Kit } from "./kit";
export { Overview } from "./overview";
export { PrintSheet } from "./printed";
export { SkillRolls } from "./skill-rolls";
