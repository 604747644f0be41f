import { Ellipsis } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';

const Menu = lazy(async () => ({ default: (await import('@/app/_ui/Menu')).Menu }));

/** A card has only the button until that is pressed, which spares the home screen hundreds of menus and their script. */
export function CardMenu({ title, commands }: { title: string; commands: readonly Command[] }): ReactNode {
  const [wasPressed, setPressed] = useState(false);
  const look = { icon: Ellipsis, look: 'quiet', 'aria-label': `More for ${title}` } as const;
  const plain = <Button {...look} aria-haspopup="menu" onClick={() => setPressed(true)} />;
  if (!wasPressed) return plain;
  return (
    <Suspense fallback={plain}>
      <Menu sections={[commands]} startsOpen>
        <Button {...look} />
      </Menu>
    </Suspense>
  );
}
