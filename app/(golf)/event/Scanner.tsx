import { Camera } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { pickFile } from '@/app/_store/files';
import { JobButton } from '@/app/_ui/JobButton';
import { notify } from '@/app/_ui/notices';
import styles from './event.module.css';
import { readCode, readPhoto } from './read-code';

const LOOK_EVERY_MS = 200;
const FRAME_PIXELS = 1280;

/** Reads one code after another. Browsers give a page the camera only on HTTPS, but a photo works anywhere. */
export default function Scanner({ onText }: { onText: (text: string) => void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [hasCamera, setHasCamera] = useState(Boolean(navigator.mediaDevices));
  const report = useEffectEvent(onText);
  useEffect(() => {
    let latest: string | null = null;
    const stream = navigator.mediaDevices
      ?.getUserMedia({ video: { facingMode: 'environment', width: FRAME_PIXELS } })
      .catch(() => null);
    void stream?.then((source) => {
      setHasCamera(source !== null);
      if (video.current) video.current.srcObject = source;
    });
    const timer = setInterval(() => {
      const text =
        video.current && readCode(video.current, video.current.videoWidth, video.current.videoHeight, FRAME_PIXELS);
      if (text && text !== latest) report(text);
      latest = text ?? latest;
    }, LOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      void stream?.then((source) => {
        for (const track of source?.getTracks() ?? []) track.stop();
      });
    };
  }, []);
  const fromPhoto = async (): Promise<void> => {
    const file = await pickFile({ mimeTypes: ['image/*'] });
    const text = file && (await readPhoto(file));
    if (text) onText(text);
    else if (file) notify('No code can be read in that photo. Go closer, and keep all of the code in view.');
  };
  return (
    <>
      {hasCamera ? (
        <video ref={video} className={styles.camera} aria-label="What the camera sees" autoPlay muted playsInline />
      ) : (
        <p className="muted">This page cannot use a camera here. Take a photo of the code instead.</p>
      )}
      <JobButton icon={Camera} run={fromPhoto}>
        Use a photo
      </JobButton>
    </>
  );
}
