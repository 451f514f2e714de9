import { type FullTable, games } from '@baize/rules';

/** The hands of a table are also indexed under whoever chose its name, so that a ban or an erasure finds it for as long as they last. */
export const namedScopeOf = (accountId: string): string => `${accountId}.named`;

export const namedScopesAt = ({ openedBy, options }: FullTable): string[] =>
  openedBy && options.name !== games[options.game].title ? [namedScopeOf(openedBy)] : [];
