import type { ManyResult, Person } from '@baize/protocol';
import { useState } from 'react';
import { Dialog } from '../../design/dialog.js';
import { Form, type Typed } from '../../design/form.js';
import { isolate } from '../../design/isolate.js';
import { Name } from '../../design/name.js';
import { toast } from '../../design/toast.js';
import { useAccount, useRoom } from '../../session/session.js';
import { type Action, ACTIONS } from './actions.js';

const whoOf = (people: Person[]) =>
  people.length === 1 ? isolate(people[0]?.displayName ?? '') : `${people.length} people`;

interface Asked {
  action: Action;
  people: Person[];
  result?: ManyResult;
}

/** The passwords that were made up, and whoever was missed. */
function Outcome({ people, result: { done, refused } }: Required<Asked>) {
  const personOf = (id: string) => people.find((person) => person.id === id);
  const passwords = done.filter(({ password }) => password);
  return (
    <>
      {passwords.length > 0 && <p className="soft">Pass these on now. They are not shown again.</p>}
      <ul className="rows">
        {passwords.map(({ id, login, password }) => (
          <li key={id} className="staff-row staff-row--wraps">
            <p className="staff-row__text">
              <Name>{login}</Name> <small dir="auto">{personOf(id)?.name}</small>
            </p>
            <code className="staff-password" translate="no">
              {password}
            </code>
          </li>
        ))}
        {refused.map(({ id, message }) => (
          <li key={id} className="staff-row">
            <p className="staff-row__text">
              Not done for <Name>{personOf(id)?.displayName ?? ''}</Name> <small>{message}</small>
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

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
    const { done, refused } = result;
    if (targets.length === 1 && refused[0]) throw new Error(refused[0].message);
    const hasMoreToSay = refused.length > 0 || done.some(({ password }) => password);
    ask(hasMoreToSay ? { action, people: targets, result } : null);
    if (!hasMoreToSay) toast(action.outcome(whoOf(targets)));
    onDone(action);
  }

  return (
    <>
      <div className="staff-actions">
        {ACTIONS.map((action) => {
          const fitting = people.filter(
            (person) => action.appliesTo(person) && (action.isForSelf ?? person.id !== ownId),
          );
          return (
            fitting.length > 0 && (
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
              <p>{asked.people.map(({ displayName }) => isolate(displayName)).join(', ')}</p>
            )}
            <p className="soft">{asked.action.consequence}</p>
            {asked.action.fields}
          </Form>
        </Dialog>
      )}
      {asked?.result && (
        <Dialog
          open
          title={
            asked.result.refused.length > 0
              ? `Done for ${asked.result.done.length} of ${asked.people.length}`
              : 'New passwords'
          }
          onClose={() => ask(null)}
        >
          <Outcome {...asked} result={asked.result} />
        </Dialog>
      )}
    </>
  );
}
