import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { blankSheet, courseOf } from '@/lib/course/course';
import { addHole } from '@/lib/edit/holes';
import { SHEET_FOR_PAPER } from '@/lib/print/golf/sheet-sizes';
import { paperForLocale } from '@/lib/print/paper';
import { Button } from '../_ui/Button';
import { PAPER_CHOICES } from '../_ui/choices';
import { Dialog } from '../_ui/Dialog';
import { Select, TextField } from '../_ui/fields';
import { closeDialog } from '../_ui/notices';
import { openDesign } from './open-file';

export function NewCourseDialog(): ReactNode {
  const router = useRouter();
  const [name, setName] = useState('');
  const [paper, setPaper] = useState(() => paperForLocale(navigator.language));
  const start = (): void =>
    openDesign(router, courseOf(name || 'New course', [addHole(blankSheet(SHEET_FOR_PAPER[paper]))]));
  return (
    <Dialog title="New course" onClose={closeDialog}>
      <TextField label="Name" placeholder="New course" value={name} onChange={setName} />
      <Select label="Sheet size" value={paper} choices={PAPER_CHOICES} onChange={setPaper} />
      <Button look="primary" onClick={start}>
        Start painting
      </Button>
    </Dialog>
  );
}
