import type { ReactNode } from 'react';
import { TextField } from '@/app/_ui/fields';
import type { Design } from '@/lib/design/design';
import { useDesign, useWorkspace } from '../_frame/workspace-context';

/** The words that go with any design. */
export function AboutPanel(): ReactNode {
  const workspace = useWorkspace();
  const design = useDesign(workspace);
  const field = (
    name: keyof Pick<Design, 'name' | 'author' | 'notes' | 'credit'>,
  ): { value: string; onChange: (text: string) => void } => ({
    value: design[name],
    onChange: (text) => workspace.edit(`Change the ${name}`, (each) => ({ ...each, [name]: text }), name),
  });
  return (
    <div className="stack">
      <TextField label="Name" {...field('name')} />
      <TextField label="Author" {...field('author')} />
      <TextField label="Notes" lines={7} {...field('notes')} />
      <TextField label="Credit, printed on every page" {...field('credit')} />
    </div>
  );
}
