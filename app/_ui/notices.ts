/** These tell the user something from anywhere, inside React or not. */
import type { ReactNode } from 'react';
import { create } from 'zustand';

interface Toast {
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Notices {
  readonly toast: Toast | null;
  readonly announcement: string;
  readonly dialog: ReactNode;
}

export const useNotices = create<Notices>(() => ({ toast: null, announcement: '', dialog: null }));

export const notify = (message: string): void => useNotices.setState({ toast: { message } });

/** Shows a toast with a button. Returns a way to withdraw it once the button would no longer do what it says. */
export function offer(message: string, action: Toast['action']): () => void {
  const toast = { message, action };
  useNotices.setState({ toast });
  return () => {
    if (useNotices.getState().toast === toast) dismissToast();
  };
}

/** Says something to screen readers only. */
export const announce = (announcement: string): void => useNotices.setState({ announcement });

export const showDialog = (dialog: ReactNode): void => useNotices.setState({ dialog });

export const closeDialog = (): void => showDialog(null);

export const dismissToast = (): void => useNotices.setState({ toast: null });
