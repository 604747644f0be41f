import { FilePlus } from 'lucide-react';
import dynamic from 'next/dynamic';
import { Bar } from '@/app/_shell/Bar';
import type { SportScreens } from '@/app/_shell/sport-screens';
import { showDialog } from '@/app/_ui/notices';
import type { Course } from '@/lib/golf/course/course';
import { cardOf } from './events/routes';
import { EventButtons } from './events/start-buttons';

const NewCourseDialog = dynamic(() => import('./new-course/NewCourseDialog').then((each) => each.NewCourseDialog));

export const GOLF_SCREENS: SportScreens<Course> = {
  newDesign: { label: 'New course', icon: FilePlus, start: (actions) => showDialog(<NewCourseDialog {...actions} />) },
  Editor: dynamic(() => import('./edit/CourseEditor'), { ssr: false }),
  Play: dynamic(() => import('./play/GolfPlay'), { ssr: false }),
  ShareChoices: EventButtons,
  Details: dynamic(() => import('./LocalRules').then((each) => each.RulesOfCourse)),
  events: {
    kinds: ['event', 'tour'],
    cardOf,
    links: {
      kinds: ['invitation', 'result', 'standings'],
      Page: dynamic(() => import('./events/EventLink'), { loading: () => <Bar /> }),
    },
  },
  loadImporter: async () => (await import('./import/importer')).MAP_IMPORTER,
  loadPrintControls: async () => (await import('./print/CourseFields')).COURSE_PRINT_CONTROLS,
};
