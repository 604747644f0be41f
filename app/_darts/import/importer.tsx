import type { Importer } from '@/app/_shell/sport-screens';
import { newId } from '@/app/_store/ids';
import { showDialog } from '@/app/_ui/notices';
import { NotOpenedDialog } from '@/app/_ui/ProblemsDialog';
import { DrawingDialog } from './DrawingDialog';

export const DRAWING_IMPORTER: Importer = {
  importFile: (file, openNewDesign) =>
    showDialog(
      <DrawingDialog
        key={newId()}
        file={file}
        action="Use this board"
        onUse={openNewDesign}
        refusal={(problems) => <NotOpenedDialog name={file.name} problems={problems} />}
      />,
    ),
};
