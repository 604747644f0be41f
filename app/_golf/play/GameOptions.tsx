import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Folded } from '@/app/_ui/Folded';
import { type Choice, Select, Toggle } from '@/app/_ui/fields';
import { remember } from '@/app/_ui/preferences';
import { type FocusStop, focusStop } from './autoplay';
import { showsAsDrawn } from './GolfCanvas';

const STOPS: Choice<FocusStop>[] = [
  ['setbacks', 'After a bad roll'],
  ['always', 'After every roll'],
  ['never', 'Never'],
];

export function GameOptions({ onChange }: { onChange: () => void }): ReactNode {
  const setStop = (value: FocusStop): void => {
    focusStop.setState(value, true);
    remember('focus-stop', value);
    onChange();
  };
  return (
    <Folded title="Options">
      <Select label="Pause to offer focus" value={useStore(focusStop)} choices={STOPS} onChange={setStop} />
      <Toggle
        label="Show the other holes’ fairways, which play as rough"
        value={useStore(showsAsDrawn)}
        onChange={(isOn) => showsAsDrawn.setState(isOn, true)}
      />
    </Folded>
  );
}
