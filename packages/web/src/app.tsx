import { Switch } from 'wouter';
import { Toasts } from './design/toast.js';

export function App() {
  return (
    <>
      <main>
        <Switch>{null}</Switch>
      </main>
      <Toasts />
    </>
  );
}
