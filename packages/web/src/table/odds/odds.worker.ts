import { oddsOf } from '@baize/rules';
import type { OddsAnswer, OddsQuestion } from './use-odds.js';

addEventListener('message', ({ data: { id, view, position } }: MessageEvent<OddsQuestion>) => {
  postMessage({ id, odds: oddsOf(view, position) } satisfies OddsAnswer);
});
