/** These fields hold what any design or pack says and shows about itself. */
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Folded } from '@/app/_ui/Folded';
import { type Bound, type Choice, Select, TextField } from '@/app/_ui/fields';
import { cssFont, TITLE_FONTS, type TitleFont } from '@/lib/core/drawing/font-faces';
import { titleOf } from '@/lib/core/file/about';
import { capitalize } from '@/lib/core/words';
import type { Work } from '@/lib/work/work';
import { PictureField } from './own-pictures';

const Notes = dynamic(() => import('./Notes'));

const LONGEST_LINE = 240;

export function AboutFields({ workspace }: { workspace: Workspace<Work> }): ReactNode {
  const work = useWork(workspace);
  const [showsNotes, setShowsNotes] = useState(false);
  const field = (name: 'name' | 'author' | 'notes' | 'credit' | 'license'): Bound<string> => ({
    value: work[name] ?? '',
    onChange: (text) => workspace.edit(`Change the ${name}`, (each) => ({ ...each, [name]: text }), name),
  });
  return (
    <div className="stack">
      <TextField label="Name" {...field('name')} />
      <TextField label="Author" {...field('author')} />
      <TextField
        label="Notes"
        lines={7}
        placeholder={'# A heading\n- a list\n**bold** and *italic*'}
        {...field('notes')}
      />
      {work.notes.trim() && (
        <details onToggle={({ currentTarget }) => setShowsNotes(currentTarget.open)}>
          <summary>How the notes will look</summary>
          {showsNotes && <Notes text={work.notes} />}
        </details>
      )}
      <TextField
        label="License"
        placeholder="Such as “Print as many as your family needs”"
        longest={LONGEST_LINE}
        {...field('license')}
      />
      <TextField label="Credit, printed on every page" {...field('credit')} />
      {work.records && (
        <Folded title="How it was made">
          <p style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{work.records}</p>
        </Folded>
      )}
    </div>
  );
}

const FONT_CHOICES = TITLE_FONTS.map((name): Choice<TitleFont> => [name, name === 'bold' ? 'Plain' : capitalize(name)]);

/** `usualFont` is the one that titles have unless another is chosen. */
export function BrandFields({ workspace, usualFont }: { workspace: Workspace<Work>; usualFont: TitleFont }): ReactNode {
  const work = useWork(workspace);
  const font = work.titleFont ?? usualFont;
  const choose = (chosen: TitleFont): void =>
    workspace.edit('Change the font', (each) => ({ ...each, titleFont: chosen === usualFont ? undefined : chosen }));
  return (
    <div className="stack">
      <Select label="Font of titles and labels" choices={FONT_CHOICES} value={font} onChange={choose} />
      <p className="ellipsis" style={{ font: cssFont(font, '22px') }} aria-hidden>
        {titleOf(work)}
      </p>
      <PictureField workspace={workspace} use="logo" />
      <PictureField workspace={workspace} use="cover" />
      <p className="muted">PNG, JPEG or SVG. Upright art fills the cover, and wide art shows below the title.</p>
    </div>
  );
}
