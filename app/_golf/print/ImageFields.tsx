import { type ReactNode, useState } from 'react';
import { SaveImageButtons } from '@/app/_print/SaveImageButtons';
import type { ImageFieldsProps } from '@/app/_shell/sport-screens';
import { type Choice, Select, Toggle } from '@/app/_ui/fields';
import { JobButton } from '@/app/_ui/JobButton';
import { type Course, sheetTitle } from '@/lib/golf/course/course';
import { titleFontOf } from '@/lib/golf/course/look';
import { mapImage } from '@/lib/golf/print/map-image';
import { tabletopMap, tabletopSettings, tabletopSize } from '@/lib/golf/print/tabletop';
import { saveTabletopKit } from './tabletop-kit';

export function CourseImageFields({ design: course, options, addedFonts }: ImageFieldsProps<Course>): ReactNode {
  const [chosen, setChosen] = useState(0);
  const [isTabletop, setTabletop] = useState(false);
  const [hasGrid, setGrid] = useState(true);
  const [hasMargins, setMargins] = useState(true);
  const sheets = course.sheets.map((sheet, index): Choice<number> => [index, sheetTitle(sheet, index)]);
  const sheetIndex = chosen < sheets.length ? chosen : 0;
  const look = { ...options, sheetIndex, hasGrid, hasMargins };
  return (
    <>
      <div>
        <Toggle label="Grid" value={hasGrid} onChange={setGrid} />
        <Toggle label="Line up with Foundry and Roll20" value={isTabletop} onChange={setTabletop} />
        {isTabletop && <Toggle label="Margins with coordinates" value={hasMargins} onChange={setMargins} />}
      </div>
      <div className="row">
        {sheets.length > 1 && (
          <Select label="Sheet" hideLabel value={sheetIndex} choices={sheets} onChange={setChosen} />
        )}
        <SaveImageButtons
          design={course}
          draw={() => (isTabletop ? tabletopMap(course, look) : mapImage(course, look))}
          unit={isTabletop ? 'px' : 'mm'}
          addedFonts={addedFonts}
          suffix={sheets.length > 1 ? `${sheetIndex + 1}` : ''}
          font={titleFontOf(course)}
        />
      </div>
      {isTabletop && (
        <>
          {Object.entries(tabletopSettings(tabletopSize(course.sheets[sheetIndex], hasMargins))).map(([name, text]) => (
            <p key={name} className="muted">
              <strong>{name}:</strong> {text}
            </p>
          ))}
          <JobButton run={() => saveTabletopKit(course, look, addedFonts)}>
            Save maps, balls and card as a zip
          </JobButton>
        </>
      )}
    </>
  );
}
