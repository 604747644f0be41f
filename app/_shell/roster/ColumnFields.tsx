import type { ReactNode } from 'react';
import { type Choice, Select } from '@/app/_ui/fields';
import type { Corrections, Roster } from '@/lib/core/roster/read';
import { columnsInUse, describeColumn } from '@/lib/core/roster/wording';
import styles from './roster.module.css';

interface ColumnFieldsProps {
  roster: Roster;
  hasGroups: boolean;
  onChange: (corrections: Corrections) => void;
}

/** Asks which columns give the name and the group. A single column leaves nothing to choose. */
export function ColumnFields({ roster, hasGroups, onChange }: ColumnFieldsProps): ReactNode {
  const columns = columnsInUse(roster).map((column): Choice<number> => [column, describeColumn(roster, column)]);
  if (columns.length < 2) return null;
  const [first, second = null] = roster.names;
  const name = (...chosen: (number | null)[]): void =>
    onChange({ names: [...new Set(chosen.filter((column) => column !== null))] });
  const orNone: Choice<number | null>[] = [[null, 'None'], ...columns];
  return (
    <div className={`fields ${styles.columns}`}>
      <Select
        label="Name column"
        choices={columns}
        value={first}
        onChange={(column) => name(column, column === second ? first : second)}
      />
      <Select
        label="Rest of the name"
        choices={orNone.filter(([column]) => column !== first)}
        value={second}
        onChange={(column) => name(first, column)}
      />
      {hasGroups && (
        <Select label="Group column" choices={orNone} value={roster.group} onChange={(group) => onChange({ group })} />
      )}
    </div>
  );
}
