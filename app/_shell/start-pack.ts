import { addUnderOwnName } from '@/app/_store/workspaces';
import { onlyDefined } from '@/lib/core/objects';
import { newPack } from '@/lib/work/pack';
import type { Design } from '@/lib/work/sports';
import { packPath, type Router } from './routes';

/** A pack takes over what its first design says of its maker, and its pictures. */
export async function startPack(
  router: Router,
  first?: { readonly id: string; readonly design: Design },
): Promise<void> {
  const { author = '', license, logo, cover }: Partial<Design> = first?.design ?? {};
  const pack = { ...newPack('New pack', first ? [first.id] : []), author, ...onlyDefined({ license, logo, cover }) };
  router.push(packPath((await addUnderOwnName(pack)).id));
}
