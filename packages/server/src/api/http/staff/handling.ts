// What all the handlers of staff routes share.
import type { RouteInput, StaffRoute } from '@baize/protocol';
import type { Operator } from '../../../operator/staff/staff-log.js';
import type { Answer } from '../handling.js';

export type Staff = Required<Operator>;
export type StaffHandlers = {
  [Name in StaffRoute]: (input: RouteInput<Name>, staff: Staff) => Promise<Answer<Name>>;
};

/** The handlers of some paths under `/api/staff/`. */
export type StaffHandlersOf<Path extends string> = Pick<
  StaffHandlers,
  Extract<StaffRoute, `${string} /api/staff/${Path}`>
>;
