import type { ReactNode } from 'react';
import { MessageScreen } from './_shell/Bar';

export default function NotFound(): ReactNode {
  return (
    <MessageScreen title="Out of bounds">
      <p>There is no page at this address.</p>
    </MessageScreen>
  );
}
