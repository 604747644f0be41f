import { FolderOpen, X } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { pickFile } from '@/app/_store/files';
import { Button } from '@/app/_ui/Button';
import { type Choice, Select, TextField, Toggle } from '@/app/_ui/fields';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { type Result, refuse } from '@/lib/core/file/problem';
import { type Corrections, peopleOf, type Roster } from '@/lib/core/roster/read';
import { ROSTER_TEXT_BYTES } from '@/lib/core/roster/table';
import { columnsInUse, doubtsAbout } from '@/lib/core/roster/wording';
import { ColumnFields } from './ColumnFields';
import { inputFromFile, inputFromText, type RosterInput, rosterOf, withSheet, withText } from './input';
import { RosterTable } from './RosterTable';

interface InputProps {
  input: RosterInput;
  onChange: (input: RosterInput) => void;
}

/** Shows the text, or the name of the file that stands in for it. */
function Source({ input, onChange }: InputProps): ReactNode {
  const { file, text } = input;
  if (!file)
    return (
      <TextField
        label="Names"
        lines={4}
        placeholder="A name on each line, or paste the columns of a spreadsheet"
        isVerbatim
        // A longer list is refused, and not cut short.
        longest={ROSTER_TEXT_BYTES + 1}
        value={text}
        onChange={(typed) => onChange(withText(input, typed))}
      />
    );
  const sheets = file.sheets.map(({ name }, sheet): Choice<number> => [sheet, name]);
  return (
    <>
      <div className="row">
        <strong className="grow ellipsis">{file.name}</strong>
        <Button icon={X} label="Close this list" onClick={() => onChange(inputFromText(''))} />
      </div>
      {sheets.length > 1 && (
        <Select
          label="Sheet of the workbook"
          choices={sheets}
          value={file.sheet}
          onChange={(sheet) => onChange(withSheet(file, sheet))}
        />
      )}
    </>
  );
}

const messagesOf = (result: Result<unknown> | null): string[] =>
  (result?.ok ? result.warnings : (result?.problems ?? [])).map(({ message }) => message);

/** Only a table that is in doubt needs the question. */
const mayBeSideBySide = (roster: Roster): boolean => columnsInUse(roster).length > 1 && doubtsAbout(roster).length > 0;

interface RosterFieldProps extends InputProps {
  hasGroups?: boolean;
  /** These stand beside the button that opens a file. */
  children?: ReactNode;
}

/** Takes a list of names that is typed, pasted, opened or dropped, and shows the table as it was read. */
export function RosterField({ input, onChange, hasGroups = false, children }: RosterFieldProps): ReactNode {
  const [failure, setFailure] = useState<{ of: RosterInput; messages: string[] } | null>(null);
  const open = async (file: File | null): Promise<void> => {
    if (!file) return;
    const read = await inputFromFile(file).catch(() =>
      refuse('The file cannot be read. Check that it is no folder, and that you are online.'),
    );
    if (read.ok) onChange(read.value);
    else setFailure({ of: input, messages: messagesOf(read).map((message) => `${file.name}: ${message}`) });
  };
  const drop = (event: DragEvent): void => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  };
  const correct = (corrections: Corrections): void =>
    onChange({ ...input, corrections: { ...input.corrections, ...corrections } });
  const roster = rosterOf(input);
  const messages = [
    ...(failure?.of === input ? failure.messages : []),
    ...messagesOf(input.table),
    ...(roster ? doubtsAbout(roster).map((doubt) => `${doubt} Check the table.`) : []),
    ...messagesOf(roster && peopleOf(roster)),
  ];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button does what a drop does.
    <div className="stack" onDrop={drop}>
      <Source input={input} onChange={onChange} />
      <div role="status" style={{ display: 'contents' }}>
        <Warnings messages={messages} />
      </div>
      {roster && (
        <>
          {(input.isSideBySide || mayBeSideBySide(roster)) && (
            <Toggle
              label="Each column is a list of its own"
              value={input.isSideBySide ?? false}
              onChange={(isSideBySide) => onChange({ ...input, isSideBySide, corrections: {} })}
            />
          )}
          <ColumnFields roster={roster} hasGroups={hasGroups} onChange={correct} />
          <RosterTable
            roster={roster}
            hasGroups={hasGroups}
            onTick={(row, isPerson) => correct({ ticks: { ...input.corrections.ticks, [row]: isPerson } })}
          />
        </>
      )}
      <div className="row wrap">
        {children}
        <Button icon={FolderOpen} onClick={() => pickFile().then(open)}>
          Open a list
        </Button>
      </div>
    </div>
  );
}
