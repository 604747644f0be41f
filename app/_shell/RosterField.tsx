import { FolderOpen } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { pickFile } from '@/app/_store/files';
import { Button } from '@/app/_ui/Button';
import { TextField } from '@/app/_ui/fields';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { tooLarge } from '@/lib/core/file/limits';
import { refuse } from '@/lib/core/file/problem';
import { parseRoster, ROSTER_FILE_BYTES, writeRoster } from '@/lib/core/roster/read';

export type Roster = ReturnType<typeof parseRoster>;

/** Null while there is no text. */
export const rosterIn = (text: string): Roster | null => (text.trim() ? parseRoster(text) : null);

interface RosterFieldProps {
  label: string;
  text: string;
  onChange: (text: string) => void;
  /** Stands beside the button that opens a file. */
  children?: ReactNode;
}

/** A list of names to type, paste, open or drop. A file's names come into the field, where they can be checked. */
export function RosterField({ label, text, onChange, children }: RosterFieldProps): ReactNode {
  const [aboutFile, setAboutFile] = useState<readonly string[]>([]);
  const remarksOn = (read: Roster | null): string[] =>
    (read?.ok ? read.warnings : (read?.problems ?? [])).map(({ message }) => message);
  const open = async (file: File | null | undefined): Promise<void> => {
    if (!file) return;
    const read =
      file.size > ROSTER_FILE_BYTES
        ? refuse(tooLarge(ROSTER_FILE_BYTES))
        : parseRoster(new Uint8Array(await file.arrayBuffer()));
    setAboutFile(remarksOn(read));
    if (read.ok) onChange(writeRoster(read.value));
  };
  const drop = (event: DragEvent): void => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  };
  const type = (typed: string): void => {
    setAboutFile([]);
    onChange(typed);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button does what a drop does.
    <div className="stack" onDrop={drop}>
      <TextField
        label={label}
        lines={6}
        placeholder="A name on each line, or paste the columns of a spreadsheet"
        isVerbatim
        value={text}
        onChange={type}
      />
      <Warnings messages={[...aboutFile, ...remarksOn(rosterIn(text))]} />
      <div className="row wrap">
        {children}
        <Button icon={FolderOpen} onClick={() => pickFile().then(open)}>
          Open a list
        </Button>
      </div>
    </div>
  );
}
