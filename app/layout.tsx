// First, so that a component's own styles win over the shared classes.
import './globals.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { Shell } from './_shell/Shell';
import { THEME_SCRIPT } from './_ui/theme';

export const metadata: Metadata = {
  title: 'Hexlinks',
  description: 'Design, playtest, analyze and print courses for Epic Dice Golf and boards for Dicey Darts.',
};

export const viewport: Viewport = { themeColor: '#1d6641' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{THEME_SCRIPT}</script>
      </head>
      <body>
        <Shell>{children}</Shell>
      </body>
    </html>
  );
}
