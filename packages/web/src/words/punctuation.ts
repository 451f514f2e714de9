import { t } from '@lingui/core/macro';

/** Ends a line that is a heading elsewhere with the language's own full stop. */
export const withFullStop = (line: string): string =>
  t({ message: `${line}.`, comment: 'Only the full stop that ends a sentence' });
