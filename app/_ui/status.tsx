import type { ReactNode } from 'react';

/** Says what is being worked on. Without a `share` from 0 to 1, the bar only shows that work goes on. */
export const Working = ({ text, share }: { text: string; share?: number }): ReactNode => (
  <label className="muted grow">
    {text}
    <progress value={share || undefined} />
  </label>
);

/** Says why something cannot be done, and is announced at once. */
export const Alert = ({ children }: { children: ReactNode }): ReactNode => (
  <p className="warning" role="alert">
    {children}
  </p>
);
