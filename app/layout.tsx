// This comes first, so that a component's own styles win over the shared classes.
import './globals.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { BASE, SITE_POLICY } from './_ui/deployment';
import { fontRules } from './_ui/font-faces';
import { THEME_SCRIPT } from './_ui/theme';
import { Shell } from './Shell';

export const metadata: Metadata = {
  title: 'Hexlinks',
  description: 'Design, playtest, analyze and print courses for Epic Dice Golf and boards for Dicey Darts.',
  referrer: 'no-referrer',
};

export const viewport: Viewport = { themeColor: '#1d6641' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        {SITE_POLICY && <meta httpEquiv="Content-Security-Policy" content={SITE_POLICY} />}
        <link rel="manifest" href={`${BASE}/manifest.webmanifest`} />
        <link rel="apple-touch-icon" href={`${BASE}/pictures/icon-filled.png`} />
        <style>{fontRules()}</style>
        <script>{THEME_SCRIPT}</script>
      </head>
      <body>
        <Shell>{children}</Shell>
      </body>
    </html>
  );
}
