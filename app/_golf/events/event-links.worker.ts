import { expose } from 'comlink';
import { invitationIn, invitationLink, resultIn, resultLink } from '@/lib/golf/sharing/event-links';
import { standingsIn, standingsLink } from '@/lib/golf/sharing/standings-link';
import { countResults } from './count-results';

const api = { invitationLink, invitationIn, resultLink, resultIn, standingsLink, standingsIn, countResults };

export type EventLinksApi = typeof api;

expose(api);
