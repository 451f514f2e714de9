import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from '@baize/protocol';
import type { ComponentProps } from 'react';
import { Field } from '../design/form.js';
import { Switch } from '../design/switch.js';

type Props = Partial<ComponentProps<typeof Field>>;

export const LoginField = (props: Props) => (
  <Field
    label="Login"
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
    hint="What others see at the table. No spaces."
    minLength={2}
    maxLength={MAX_LENGTH.login}
    {...props}
  />
);

export const PasswordField = (props: Props) => (
  <Field
    label="Password"
    name="password"
    type="password"
    autoComplete="current-password"
    required
    {...props}
  />
);

export const NewPasswordField = (props: Props) => (
  <PasswordField
    hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
    autoComplete="new-password"
    minLength={MIN_PASSWORD_LENGTH}
    maxLength={MAX_LENGTH.password}
    {...props}
  />
);

export const StaySwitch = (props: { checked: boolean; onChange: (stay: boolean) => void }) => (
  <Switch
    label="Stay logged in"
    hint="New tabs open as you. Leave this off on a shared computer."
    {...props}
  />
);
