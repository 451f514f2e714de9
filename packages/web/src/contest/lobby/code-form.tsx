import { normalizeContestCode } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useLocation } from 'wouter';
import { Field, Form, type Typed } from '../../design/form.js';
import { currentRoom } from '../../session/session.js';
import { contestPath } from '../../frame/paths.js';
import './contest-lobby.css';

/** A pasted link does as well as its code. */
const codeIn = (typed: string): string => normalizeContestCode(/\/c\/([^/?#]+)/i.exec(typed)?.[1] ?? typed);

/** Leads to a contest's page. A wrong code is refused here, where it can be mended. */
export function CodeForm() {
  const [, navigate] = useLocation();
  async function join(typed: Typed) {
    const given = codeIn(typed('code'));
    if (!/^[A-Z\d]{1,40}$/.test(given)) throw new Error(t`A contest’s code is 8 letters and digits.`);
    const { code } = await currentRoom().request('GET /api/contests/:code', { code: given, limit: 0 });
    navigate(contestPath(code));
  }
  return (
    <div className="code-form">
      <Form action={t`Join`} onSubmit={join}>
        <Field
          label={t`Contest code`}
          name="code"
          placeholder={t`Contest code`}
          required
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
        />
      </Form>
    </div>
  );
}
