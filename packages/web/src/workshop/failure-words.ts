import type { BotLanguage } from '@baize/protocol';
import type { Choice, Decision } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { BotThrew, Flooded, NoDecide, TimedOut } from '../sandbox/faults.js';

/** What usually causes each kind of error, by the name that JavaScript or Python gives it. */
const ADVICE = [
  [
    /^(Syntax|Indentation)Error$/,
    t`The code can’t be read. Look at this line and its neighbours for a missing bracket, colon or quotation mark, or for wrong indentation.`,
  ],
  [
    /^(Reference|Name)Error$/,
    t`A name is used that has no value yet. Check its spelling and its capitals, and that it is set before this line.`,
  ],
  [
    /^(Type|Attribute)Error$/,
    t`A value is not of the kind that this line expects. Often it is an empty one, such as a card that you can’t see or a choice that isn’t offered.`,
  ],
  [
    /^(Key|Index|Value)Error$/,
    t`The line asks for something that isn’t there. Compare it with the decision below.`,
  ],
  [
    /^(Range|Internal|Runtime|Memory)Error$/,
    t`Something may be growing without end, such as a function that keeps calling itself.`,
  ],
  [/^ImportError$/, t`MicroPython has no such module. It has math, random, json and a few more.`],
] as const;

const exampleOf = ({ move, min }: Choice) => JSON.stringify({ move, amount: min });

function offerOf({ move, min, max }: Choice): string {
  return min === undefined || max === undefined ? move : t`${move} (amount from ${min} to ${max})`;
}

export interface Failure {
  cause: unknown;
  /** Null if the bot could not be started. */
  decision: Decision | null;
  /** What the bot returned, if that was the trouble. */
  answer: unknown;
}

/** What went wrong, and what to try. */
export function failureWords(
  { cause, decision, answer }: Failure,
  language: BotLanguage,
): [headline: string, advice: string] {
  if (cause instanceof BotThrew) {
    const isImport = !decision && /module specifier|dynamically imported/.test(cause.message);
    if (isImport)
      return [t`A bot can’t import anything.`, t`Remove the import, and write what you need in this file.`];
    const advice = ADVICE.find(([names]) => names.test(cause.name))?.[1];
    return [`${cause.name}: ${cause.message}`, advice ?? t`The bot stopped with this error.`];
  }
  if (cause instanceof NoDecide) {
    // eslint-disable-next-line lingui/no-unlocalized-strings
    const line = language === 'python' ? 'def decide(decision):' : 'export default function decide(decision)';
    return [t`There is no function to ask for a move.`, t`The code needs one that begins: ${line}`];
  }
  if (cause instanceof TimedOut)
    return [
      decision ? t`It took more than a second to decide.` : t`It took too long to start.`,
      t`Look for a loop that never ends.`,
    ];
  if (cause instanceof Flooded || !decision?.choices[0])
    return [t`It sent far more than a move.`, t`Return only a move, and perhaps an amount.`];

  const [offers, example] = [decision.choices.map(offerOf).join(' · '), exampleOf(decision.choices[0])];
  const returned = JSON.stringify(answer ?? null).slice(0, 200);
  return [
    answer === undefined || answer === null
      ? t`It returned nothing.`
      : t`It returned ${returned}, which is not allowed here.`,
    t`Every way through the function must return one of the choices, such as ${example}. On offer: ${offers}`,
  ];
}
