import { Ellipsis, Pause, Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { Button, CommandButton } from '@/app/_ui/Button';
import type { Command } from '@/app/_ui/commands';
import { Slider } from '@/app/_ui/fields';
import { Menu } from '@/app/_ui/Menu';
import { Strip } from '@/app/_ui/WorkScreen';
import { type Design, writeDesign } from '@/lib/design/design';
import { useDesign, useWorkspace } from '../_frame/workspace-context';
import type { GameTable } from './game-table';
import { MainAction, Prompt } from './Prompt';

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

export function ReplayControls<State, Answer>({ table }: { table: GameTable<State, Answer> }): ReactNode {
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
