import type { ManyResult, Person } from '@baize/protocol';
import { plural } from '@lingui/core/macro';
import { refusalText } from '../../words/refusals.js';
import { useState } from 'react';
import { Dialog } from '../../design/dialog.js';
import { Form, type Typed } from '../../design/form.js';
import { isolate } from '../../design/isolate.js';
import { PersonName } from '../../design/name.js';
import { toast } from '../../design/toast.js';
import { listOf } from '../../games/naming.js';
import { refresh } from '../../session/answers.js';
import { useAccount, useRoom } from '../../session/session.js';
import { showCards } from '../classes/login-cards.js';
import { type Action, actions } from './actions.js';

const whoOf = (people: Person[]) =>
  people.length === 1
    ? isolate(people[0]?.displayName ?? '')
    : plural(people.length, { one: '# person', other: '# people' });

interface Asked {
  action: Action;
  people: Person[];
  result?: ManyResult;
}

function Missed({ people, result: { refused } }: Required<Asked>) {
  return (
    <ul className="rows">
      {refused.map(({ id, ...refusal }) => (
        <li key={id} className="staff-row">
          <p className="staff-row__text">
            <PersonName person={{ name: people.find((person) => person.id === id)?.displayName ?? '' }} />{' '}
            <small>{refusalText(refusal)}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

const cardsOf = ({ done }: ManyResult, people: Person[]) =>
  done.flatMap(({ id, login, password }) => {
    const person = people.find((each) => each.id === id);
    return password ? { login, password, name: person?.name ?? '', className: person?.class } : [];
  });

/** A button for each thing that can be done to any of these people. It is done to those whom it fits. */
export function ActionBar({ people, onDone }: { people: Person[]; onDone: (action: Action) => void }) {
  const room = useRoom();
  const ownId = useAccount()?.id;
  const [asked, ask] = useState<Asked | null>(null);

  async function run({ action, people: targets }: Asked, typed: Typed) {
    const result = await action.run(
      room,
      targets.map(({ id }) => id),
      typed,
    );
    void refresh('GET /api/staff/names');
    const { refused } = result;
    if (targets.length === 1 && refused[0]) throw new Error(refusalText(refused[0]));
    const cards = cardsOf(result, targets);
    if (cards.length > 0) {
      for (const refusal of refused) toast(refusalText(refusal));
      return showCards(room, cards);
    }
    ask(refused.length > 0 ? { action, people: targets, result } : null);
    if (refused.length === 0) toast(action.outcome(whoOf(targets)));
    onDone(action);
  }

  return (
    <>
      <div className="staff-actions">
        {actions().map((action) => {
          const fitting = people.filter(
            (person) => action.appliesTo(person) && (action.isForSelf ?? person.id !== ownId),
          );
          return (
            fitting.length > 0 &&
            (!action.isForOne || people.length === 1) && (
              <button
                key={action.label}
                className={`button button--small ${action.isGrave ? 'button--danger' : ''}`}
                aria-haspopup="dialog"
                onClick={() => ask({ action, people: fitting })}
              >
                {action.label}
              </button>
            )
          );
        })}
      </div>
      {asked && !asked.result && (
        <Dialog open title={asked.action.question(whoOf(asked.people))} onClose={() => ask(null)}>
          <Form action={asked.action.label} onSubmit={(typed) => run(asked, typed)}>
            {asked.people.length > 1 && (
              <p>{listOf(asked.people.map(({ displayName }) => isolate(displayName)))}</p>
            )}
            <p className="soft">{asked.action.consequence}</p>
            {asked.action.fields?.(asked.people)}
          </Form>
        </Dialog>
      )}
      {asked?.result && (
        <Dialog
          open
          title={plural(asked.result.refused.length, {
            one: 'Not done for # person',
            other: 'Not done for # people',
          })}
          onClose={() => ask(null)}
        >
          <Missed {...asked} result={asked.result} />
        </Dialog>
      )}
    </>
  );
}
