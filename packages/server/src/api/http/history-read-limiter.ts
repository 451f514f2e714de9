import type { Failure } from '@baize/protocol';
import type { Visitor } from './handling.js';

export declare function createHistoryReadLimiter(): <Result>(
  visitor: Visitor,
  read: () => Promise<Result>,
) => Promise<Result | Failure>;
