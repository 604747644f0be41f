import { History } from 'lucide-react';
import dynamic from 'next/dynamic';
import type { Workspace } from '@/app/_store/workspace';
import type { Command } from '@/app/_ui/commands';
import { showDialog } from '@/app/_ui/notices';
import type { Work } from '@/lib/design/work';

const VersionsDialog = dynamic(() => import('./VersionsDialog'));

export const versionsCommand = (workspace: Workspace<Work>): Command => ({
  id: 'versions',
  label: 'Earlier versions',
  icon: History,
  run: () => showDialog(<VersionsDialog workspace={workspace} />),
});
