import type { ClassList } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Name } from '../../design/name.js';

interface Props {
  question: NonNullable<ClassList['question']>;
  answer: string | undefined;
  onAnswer: (value: string) => void;
}

/** Asks which sheet holds the list, or under which encoding its names read rightly. */
export function ListQuestion({ question: { about, answers }, answer, onAnswer }: Props) {
  return (
    <fieldset className="columns">
      <legend>
        {about === 'sheet'
          ? t`Which sheet holds the class?`
          : t`The file doesn’t say how its letters are written. Which of these is spelled rightly?`}
      </legend>
      <div>
        {answers.map(({ value, sample }) => (
          <label key={value}>
            <input type="radio" name={about} checked={value === answer} onChange={() => onAnswer(value)} />
            <span>
              <Name>{about === 'sheet' ? value : sample}</Name>
              <small className="one-line" dir="auto">
                {about === 'sheet' ? sample : value}
              </small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
