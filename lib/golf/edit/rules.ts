import type { Course } from '../course/course';
import { changesIn, houseRulesFields, rulesOf, sameRules } from '../rules/house-rules';
import type { Rules } from '../rules/rulebook';

/** The course stores only what differs from the rulebook, and nothing if nothing does. */
export function setRules(course: Course, rules: Rules): Course {
  if (sameRules(rules, rulesOf(course))) return course;
  const { rules: before, ...rest } = course;
  const house = { ...changesIn(rules), extras: before?.extras ?? {} };
  return houseRulesFields(house) ? { ...rest, rules: house } : rest;
}
