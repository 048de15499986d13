import { BaseWindow, screen } from 'electron';
import type { Settings } from '../../shared/settings.ts';
import { fitOnScreen, MIN_SIZE } from './bounds.ts';

const FIRST_SIZE = { width: 1280, height: 720, useContentSize: true };

/** Opens an empty window where the last one was, and tells `remember` when it moves. */
export function openFrame(
  backgroundColor: string,
  last: Settings['window'],
  remember?: (now: Settings['window']) => void,
): BaseWindow {
  const place = last
    ? fitOnScreen(
        last,
        screen.getAllDisplays().map(({ workArea }) => workArea),
      )
    : FIRST_SIZE;
  const base = new BaseWindow({
    title: 'Gridcade',
    backgroundColor,
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    ...place,
  });
  if (last?.maximized) base.maximize();
  if (last?.fullScreen) base.setFullScreen(true);

  // A little later, because a window manager reports the new size before the new state.
  let pending: NodeJS.Timeout | undefined;
  const report = () => {
    clearTimeout(pending);
    remember?.({ ...base.getNormalBounds(), maximized: base.isMaximized(), fullScreen: base.isFullScreen() });
  };
  const reportSoon = () => {
    clearTimeout(pending);
    pending = setTimeout(report, 300);
  };
  base.on('resize', reportSoon).on('move', reportSoon).on('close', report);
  base.on('closed', () => clearTimeout(pending));
  return base;
}
