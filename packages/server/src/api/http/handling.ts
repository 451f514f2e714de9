// What all the handlers of routes share.
import type { Failure, Route, RouteInput, RouteOutput, StaffRoute } from '@baize/protocol';
import { type Caller, LOGIN_REQUIRED } from '../../accounts/sessions.js';
import type { Peer } from '../../limits/throttle.js';
import type { Download } from './download.js';

export interface Visitor extends Peer {
  caller: Caller | null;
  /** See accounts/strangers.ts. */
  isStranger: boolean;
}

export const viewerOf = ({ caller }: Visitor): string | null => caller?.account.id ?? null;

/** Accounts take turns at reading history, as do the addresses of those without one. */
export const readerOf = ({ caller, address }: Visitor): string => caller?.account.id ?? address;

export type Answer<Name extends Route> =
  (RouteOutput[Name] extends string ? Download : RouteOutput[Name]) | Failure;
export type Handlers = {
  [Name in Exclude<Route, StaffRoute>]: (
    input: RouteInput<Name>,
    visitor: Visitor,
  ) => Promise<Answer<Name>> | Answer<Name>;
};

/** Guards a handler that is only for someone logged in. */
export const own =
  <Input, Output>(handle: (caller: Caller, input: Input, peer: Peer) => Output) =>
  (input: Input, { caller, address, browser }: Visitor) =>
    caller ? handle(caller, input, { address, browser }) : LOGIN_REQUIRED;
