import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { Folded } from '@/app/_ui/Folded';
import type { Course } from '@/lib/golf/course/course';
import { rulesOf, sameRules } from '@/lib/golf/rules/house-rules';
import { PresetChoice, RuleSwitches, type RulesProps } from './RulesFields';

/** Lets one game be played under other rules than the course's. */
export function OtherRules({ course, ...fields }: RulesProps & { course: Course }): ReactNode {
  const own = rulesOf(course);
  const isOwn = sameRules(fields.rules, own);
  return (
    <Folded title={isOwn ? 'Play by other rules' : 'Playing by other rules than the course’s'}>
      <PresetChoice {...fields} />
      <RuleSwitches {...fields} />
      <Button disabled={isOwn} onClick={() => fields.onChange(own)}>
        Go back to the course’s rules
      </Button>
    </Folded>
  );
}
