import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import { FacePicker } from '@/app/_play/Dice';
import { Controls, MainAction } from '@/app/_play/Prompt';
import styles from '@/app/_play/play.module.css';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { useCommands } from '@/app/_ui/use-commands';
import type { Board } from '@/lib/darts/board/board';
import { spellOut } from '@/lib/darts/rules/scoring';
import type { ThrowInput } from './use-throw-input';

export function Scorekeeper({
  board,
  throwInput,
  onMark,
}: {
  board: Board;
  throwInput: ThrowInput;
  onMark: () => void;
}): ReactNode {
  const { face, areas, corrects, setFace, clear, confirm } = throwInput;
  const mark: Command = {
    id: 'mark',
    label: 'Mark the area under the cross',
    icon: Crosshair,
    keys: ['m'],
    run: onMark,
  };
  useCommands({ Scorekeeping: [mark, { id: 'clear', label: 'Clear what is entered', keys: ['escape'], run: clear }] });
  return (
    <>
      <p>Tap the face, and on the board every area that the die touches.</p>
      <Controls>
        <FacePicker chosen={face} onPick={setFace} />
        <div className="row">
          {areas.length > 0 && face === null ? (
            <Button className={styles.wide} disabled>
              Which face does the die show?
            </Button>
          ) : (
            <MainAction
              label={face && areas.length > 0 ? `Score ${spellOut(board, face, areas)}` : 'It missed the board'}
              run={confirm}
            />
          )}
          {corrects !== null && <Button onClick={clear}>Cancel</Button>}
        </div>
      </Controls>
      <CommandButton command={mark} withText look="quiet" />
    </>
  );
}
