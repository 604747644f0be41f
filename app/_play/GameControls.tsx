import { Ellipsis, Pause, Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { useWorkspace } from '@/app/_shell/workspace-context';
import { isBundled } from '@/app/_store/bundled';
import { useWork } from '@/app/_store/use-work';
import { Button, CommandButton, CommandButtons } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Slider } from '@/app/_ui/fields';
import { Menu } from '@/app/_ui/Menu';
import { Strip } from '@/app/_ui/ScreenLayout';
import { Alert } from '@/app/_ui/status';
import { type Design, sportOf } from '@/lib/work/sports';
import { writeWork } from '@/lib/work/work';
import type { GameRunner } from './game-runner';
import { Controls, MainAction, Prompt } from './Prompt';
import styles from './play.module.css';
import { usePlay } from './play-context';

export function GameStrip({ commands, view }: { commands: readonly Command[]; view: readonly Command[] }): ReactNode {
  const steps = commands.filter(({ id }) => id === 'take-back' || id === 'redo');
  const others = commands.filter((command) => !steps.includes(command));
  const backToEditor = usePlay().isPlaytest && others.find(({ id }) => id === 'edit');
  return (
    <Strip>
      <CommandButtons commands={steps} />
      <Menu sections={[others]}>
        <Button icon={Ellipsis} look="quiet" aria-label="Game" className={styles.gameMenu}>
          <span className={styles.roomyOnly}>Game</span>
        </Button>
      </Menu>
      {backToEditor && <CommandButton command={backToEditor} withText className={styles.roomyOnly} />}
      <span className={`grow ${styles.roomyOnly}`} />
      <div className="row">
        {view.map((command) => (
          <CommandButton
            key={command.id}
            command={command}
            className={command.repeats ? styles.roomyOnly : undefined}
          />
        ))}
      </div>
    </Strip>
  );
}

interface PromptOrReplayProps<State, Answer> {
  runner: GameRunner<State, Answer>;
  /** In a replay, this tells who has just done what. */
  caption: ReactNode;
  children: ReactNode;
}

/** Takes the place of the question while a replay runs, or when play cannot go on by itself. */
export function PromptOrReplay<State, Answer>({
  runner,
  caption,
  children,
}: PromptOrReplayProps<State, Answer>): ReactNode {
  const { replay, failure } = useStore(runner.store);
  if (replay) return <ReplayControls runner={runner} caption={caption} />;
  if (!failure) return children;
  return (
    <Prompt title="Play has stopped">
      <Alert>{failure}</Alert>
      <Controls>
        <MainAction label="Try again" run={() => runner.retry()} />
      </Controls>
    </Prompt>
  );
}

function ReplayControls<State, Answer>({
  runner,
  caption,
}: Omit<PromptOrReplayProps<State, Answer>, 'children'>): ReactNode {
  const { replay, answers } = useStore(runner.store);
  if (!replay) return null;
  return (
    <Prompt title="Replay">
      {caption}
      <Controls>
        <Slider
          label={`Step ${replay.at} of ${answers.length}`}
          min={0}
          max={answers.length}
          value={replay.at}
          onChange={(at) => runner.watch({ at, playing: false })}
        />
        <div className="row">
          <Button
            icon={replay.playing ? Pause : Play}
            onClick={() => runner.watch({ ...replay, playing: !replay.playing })}
          >
            {replay.playing ? 'Pause' : 'Go on'}
          </Button>
          <MainAction label="End the replay" run={() => runner.watch(null)} />
        </div>
      </Controls>
    </Prompt>
  );
}

/** What no player sees, such as a picture to trace, is no reason to begin again. */
const shownText = (design: Design): string => writeWork(sportOf(design).sharing.withoutUnshown(design));

/** Says so if the design has changed since the game began: by an edit or, if it is a bundled one, with a release. */
export function EditedNote({ played }: { played: Design }): ReactNode {
  const workspace = useWorkspace();
  const design = useWork(workspace);
  const changed = isBundled(workspace.id) ? 'updated' : 'edited';
  const { again, isPlaytest } = usePlay();
  const differs = useMemo(
    () => design !== played && shownText({ ...design, name: played.name }) !== shownText(played),
    [design, played],
  );
  return (
    differs && (
      <div className="stack warning">
        The {design.kind} has been {changed} since this game began. The game goes on with the {design.kind} as it was.
        <Button onClick={again}>
          {isPlaytest ? 'Play again' : 'New game'} on the {changed} {design.kind}
        </Button>
      </div>
    )
  );
}
