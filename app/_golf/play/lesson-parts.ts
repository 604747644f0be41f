import dynamic from 'next/dynamic';

/** Only a lesson needs the pictures of the rules, so they load on demand. */
export const Tutor = dynamic(() => import('./Tutor').then((each) => each.Tutor));
export const LessonPictures = dynamic(() => import('./Tutor').then((each) => each.LessonPictures));
