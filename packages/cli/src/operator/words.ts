import { sentence } from '@baize/rules';

export const chipsText = (n: number): string => sentence('{n, plural, one {# chip} other {# chips}}', { n });
export const playersText = (n: number): string =>
  sentence('{n, plural, one {# player} other {# players}}', { n });
