/** Unicode counts some of these as letters or marks, and they would let one login pass for another. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Logins that fold to the same text are one login. */
export const foldLogin = (login: string): string =>
  login.replace(INVISIBLE, '').trim().normalize('NFKC').toLowerCase();
