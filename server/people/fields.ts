import { LIMITS } from "@/rules/core/limits";
import { refuse } from "@/rules/core/refusal";
import { normalLogin } from "@/server/auth/account";
import { MAX_LOGIN, MAX_PASSWORD, MIN_PASSWORD } from "./limits";

/** Control characters and halves of a surrogate pair: Postgres cannot store some of them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;

export function cleanName(typed: string): string {
  const name = typed.replace(/\s+/g, " ").trim();
  if (name === "" || name.length > LIMITS.name || UNPRINTABLE.test(name)) {
    refuse("name-invalid", { limit: LIMITS.name }, "invalid");
  }
  return name;
}

export function isLogin(login: string): boolean {
  return login !== "" && login.length <= MAX_LOGIN && !UNPRINTABLE.test(login);
}

export function cleanLogin(typed: string): string {
  const login = normalLogin(typed);
  if (!isLogin(login)) refuse("login-invalid", { limit: MAX_LOGIN }, "invalid");
  return login;
}

export function checkedPassword(password: string): string {
  if (password.length < MIN_PASSWORD || password.length > MAX_PASSWORD) {
    refuse("password-invalid", { min: MIN_PASSWORD, max: MAX_PASSWORD }, "invalid");
  }
  return password;
}
