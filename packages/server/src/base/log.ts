import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';

export type Log = Logger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const loseTheLine = () => undefined;

/** A line that can't be written, as on a full disk, is lost, and play goes on. pino's own stream would stop the process. */
const standardError = () => process.stderr.off('error', loseTheLine).on('error', loseTheLine);

/** JSON lines, on standard error unless told otherwise. */
export const createLog = (level: LogLevel, stream: DestinationStream = standardError()): Log =>
  pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        // Libraries hang requests and command arguments on their errors, and those can hold secrets.
        err: (error: unknown) =>
          error instanceof Error ? { message: error.message, stack: error.stack } : {},
      },
    },
    stream,
  );
