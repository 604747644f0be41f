'use client';
import dynamic from 'next/dynamic';
import { type ReactNode, useEffect } from 'react';
import { startPrintWorker } from '@/app/_print/print-worker';
import { useLoaded } from '@/app/_ui/use-loaded';
import { loadPrintControls } from '@/app/sports';

const PrintScreen = dynamic(() => import('./PrintScreen'), { ssr: false });

export default function PrintPage(): ReactNode {
  useEffect(startPrintWorker, []);
  return <PrintScreen controls={useLoaded(loadPrintControls)} />;
}
