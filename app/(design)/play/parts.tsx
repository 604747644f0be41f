/** Pieces that the screens of both games are made of. */
import { Dices, Ellipsis, Pause, Play } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { useCommands } from '@/app/_shell/HelpDialog';
import { Strip } from '@/app/_ui/Bench';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Slider, TextField } from '@/app/_ui/fields';
import { Menu } from '@/app/_ui/Menu';
import { Alert } from '@/app/_ui/status';
import { type Design, writeDesign } from '@/lib/design/design';
import type { DiceSource } from '@/lib/file/saved-game';
import { useDesign, useWorkspace } from '../workspace-context';
import styles from './play.module.css';
import type { Table } from './table';

const SEAT_COLORS = ['#d0342c', '#1558c0', '#8e3fb8', '#d9730d', '#0b7f86', '#c2257e', '#5b4a1e', '#30363d'];

export const seatColor = (seat: number): string => SEAT_COLORS[seat % SEAT_COLORS.length];

export const SeatDot = ({ seat }: { seat: number }): ReactNode => (
  <span className={styles.dot} style={{ background: seatColor(seat) }} />
);

/** What comes next. It is announced as it changes, and scrolls into view whenever `question` does. */
export function Prompt({
  title,
  seat,
  question,
  children,
}: {
  title: string;
  seat?: number | null;
  /** Tells one question to the player from the next; null while none is being asked. */
  question?: number | null;
  children: ReactNode;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (typeof question === 'number') heading.current?.scrollIntoView({ block: 'nearest' });
  }, [question]);
  return (
    <section className={`stack ${styles.prompt}`} aria-label="What comes next" aria-live="polite">
      <h2 ref={heading}>
        {typeof seat === 'number' && <SeatDot seat={seat} />}
        <span className="ellipsis">{title}</span>
      </h2>
      {children}
    </section>
  );
}

/** The one big button, which Enter presses too. */
export function MainAction({ label, run }: { label: string; run: () => void }): ReactNode {
  useCommands({ Play: [{ id: 'main', label: 'Do what the big button says', keys: ['enter'], run }] });
  return (
    <Button look="primary" className={styles.wide} onClick={run}>
      {label}
    </Button>
  );
}

export function SetupForm({
  title,
  refusal,
  onStart,
  children,
}: {
  title: string;
  refusal: string | null;
  onStart: () => void;
  children: ReactNode;
}): ReactNode {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onStart();
  };
  return (
    <main className={styles.setup}>
      <form className={`stack ${styles.form}`} onSubmit={submit}>
        <div className="row">
          <h2 className="grow">{title}</h2>
          <Button type="submit" look="primary" icon={Dices} disabled={refusal !== null}>
            Start the game
          </Button>
        </div>
        {refusal && <Alert>{refusal}</Alert>}
        {children}
      </form>
    </main>
  );
}

export const SeedField = ({
  dice,
  onChange,
}: {
  dice: DiceSource;
  onChange: (dice: DiceSource) => void;
}): ReactNode => (
  <TextField
    label="Seed, for the same dice again"
    placeholder="Optional"
    value={dice.seed}
    onChange={(seed) => onChange({ ...dice, seed })}
  />
);

export function GameStrip({
  commands,
  view,
  children,
}: {
  commands: readonly Command[];
  view: readonly Command[];
  children?: ReactNode;
}): ReactNode {
  const [takeBack, ...others] = commands;
  return (
    <Strip>
      <CommandButton command={takeBack} />
      <Menu sections={[others]}>
        <Button icon={Ellipsis} look="quiet">
          Game
        </Button>
      </Menu>
      {children}
      <span className="grow" />
      <div className="row">
        {view.map((command) => (
          <CommandButton key={command.id} command={command} />
        ))}
      </div>
    </Strip>
  );
}

export function ReplayControls<State, Answer>({ table }: { table: Table<State, Answer> }): ReactNode {
  const { replay, answers } = useStore(table.store);
  if (!replay) return null;
  return (
    <Prompt title="Replay">
      <Slider
        label={`Step ${replay.at} of ${answers.length}`}
        min={0}
        max={answers.length}
        value={replay.at}
        onChange={(at) => table.watch({ at, playing: false })}
      />
      <Button icon={replay.playing ? Pause : Play} onClick={() => table.watch({ ...replay, playing: !replay.playing })}>
        {replay.playing ? 'Pause' : 'Go on'}
      </Button>
      <MainAction label="End the replay" run={() => table.watch(null)} />
    </Prompt>
  );
}

/** Says so if the design has been edited since the game began. */
export function EditedNote({ played }: { played: Design }): ReactNode {
  const design = useDesign(useWorkspace());
  const differs = useMemo(() => design !== played && writeDesign(design) !== writeDesign(played), [design, played]);
  return (
    differs && (
      <p className="warning">
        The {design.kind} has been edited since this game began. The game goes on with the {design.kind} as it was.
      </p>
    )
  );
}
