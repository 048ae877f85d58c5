export const MAX_LOGIN = 80;
export const MIN_PASSWORD = 8;
export const MAX_PASSWORD = 1000;
export const FAILED_SIGN_INS_A_MINUTE = 10;
export const MAX_OPEN_INVITES = 200;
