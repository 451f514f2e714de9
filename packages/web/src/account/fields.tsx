import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { Field } from '../design/form.js';
import { Switch } from '../design/switch.js';

type Props = Partial<ComponentProps<typeof Field>>;

export const LoginField = (props: Props) => (
  <Field
    label={t`Login`}
    name="login"
    autoComplete="username"
    autoCapitalize="none"
    spellCheck={false}
    required
    {...props}
  />
);

export const NewLoginField = (props: Props) => (
  <LoginField
    hint={t`What others see at the table. No spaces.`}
    minLength={2}
    maxLength={MAX_LENGTH.login}
    {...props}
  />
);

export const PasswordField = (props: Props) => (
  <Field
    label={t`Password`}
    name="password"
    type="password"
    autoComplete="current-password"
    required
    {...props}
  />
);

export const NewPasswordField = (props: Props) => (
  <PasswordField
    hint={plural(MIN_PASSWORD_LENGTH, { one: 'At least # character.', other: 'At least # characters.' })}
    autoComplete="new-password"
    minLength={MIN_PASSWORD_LENGTH}
    maxLength={MAX_LENGTH.password}
    {...props}
  />
);

export const StaySwitch = (props: { checked: boolean; onChange: (stay: boolean) => void }) => (
  <Switch
    label={t`Stay logged in`}
    hint={t`New tabs open as you. Leave this off on a shared computer.`}
    {...props}
  />
);
