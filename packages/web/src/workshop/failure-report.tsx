import type { BotLanguage } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { BotThrew } from '../sandbox/faults.js';
import { type Failure, failureWords } from './failure-words.js';

interface Props {
  failure: Failure;
  language: BotLanguage;
  onLine: (line: number) => void;
}

/** JSON with each short list or object on one line. */
const readable = (value: unknown) =>
  JSON.stringify(value, null, 2).replace(/[[{][^[\]{}]{1,110}[\]}]/g, (short) =>
    short.replace(/\s*\n\s*/g, ' '),
  );

export function FailureReport({ failure, language, onLine }: Props) {
  const { cause, decision } = failure;
  const [headline, advice] = failureWords(failure, language);
  const line = cause instanceof BotThrew ? cause.line : null;
  return (
    <div className="bench__failure">
      <div role="alert">
        <strong dir="auto">{headline}</strong>
        <p>{advice}</p>
      </div>
      {line !== null && (
        <button className="button button--small" onClick={() => onLine(line)}>{t`Show line ${line}`}</button>
      )}
      {decision && (
        <details open>
          <summary>{t`The decision that it was given`}</summary>
          <pre className="bench__output" dir="ltr" translate="no" tabIndex={0}>
            {readable(decision)}
          </pre>
        </details>
      )}
    </div>
  );
}
