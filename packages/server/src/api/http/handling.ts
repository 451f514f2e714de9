// What all the handlers of routes share.
import type { Failure, Route, RouteInput, RouteOutput, StaffRoute } from '@baize/protocol';
import { type Caller, LOGIN_REQUIRED } from '../../accounts/sessions.js';
import type { Download } from './download.js';

export interface Visitor {
  address: string;
  caller: Caller | null;
  /** What its client understands. */
  features: string[];
}

type Answer<Name extends Route> = (RouteOutput[Name] extends string ? Download : RouteOutput[Name]) | Failure;
export type Handlers = {
  [Name in Exclude<Route, StaffRoute>]: (
    input: RouteInput<Name>,
    visitor: Visitor,
  ) => Promise<Answer<Name>> | Answer<Name>;
};

/** Guards a handler that is only for someone logged in. */
export const own =
  <Input, Output>(handle: (caller: Caller, input: Input, address: string) => Output) =>
  (input: Input, { caller, address }: Visitor) =>
    caller ? handle(caller, input, address) : LOGIN_REQUIRED;
