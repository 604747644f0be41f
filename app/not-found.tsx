import type { ReactNode } from 'react';
import { MessageScreen } from './_shell/Bar';
import { UnlessLink } from './_shell/UnlessLink';

export default function NotFound(): ReactNode {
  return (
    <UnlessLink>
      <MessageScreen title="Out of bounds">
        <p>There is no page at this address.</p>
      </MessageScreen>
    </UnlessLink>
  );
}
