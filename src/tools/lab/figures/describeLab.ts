import { ballName } from '../../../formats/ballName.ts';
import { plural } from '../../../formats/count.ts';
import { sentences } from '../../../formats/sentences.ts';
import type { Scene } from '../../../physics/world/scene.ts';
import { formatClock, formatReading } from '../labReadings.ts';
import { isFeatured, type LabScene } from './labView.ts';

const SETTINGS = {
  track: {
    walls: ['# ball on a track with walls.', '# balls on a track with walls.'],
    open: [
      '# ball on a track without walls.',
      '# balls on a track without walls.',
    ],
  },
  table: {
    walls: ['# ball on a table with walls.', '# balls on a table with walls.'],
    open: [
      '# ball on a table without walls.',
      '# balls on a table without walls.',
    ],
  },
} as const;

function describeSetting({ balls, track, box }: Scene): string {
  const [one, other] =
    SETTINGS[track ? 'track' : 'table'][box ? 'walls' : 'open'];
  return plural(balls.length, one, other);
}

/** For a screen reader. It gives no numbers during playback, when they change in every frame. */
export function describeLab(lab: LabScene, playing: boolean): string {
  const { scene, balls, scales, cursor, rate } = lab;
  if (playing) return `${describeSetting(scene)} The scene is in motion.`;
  const time = formatClock(cursor.time, rate);
  const moment = plural(
    cursor.passed,
    `The time is ${time}, after # collision.`,
    `The time is ${time}, after # collisions.`,
  );
  const motions = balls.flatMap(({ velocity, fixed }, index) => {
    if (!isFeatured(lab, index)) return [];
    if (fixed) return `${ballName(index)} is fixed.`;
    const shown = formatReading(
      scene.track ? velocity.x : velocity,
      'speed',
      scales,
    );
    return `${ballName(index)} moves at ${shown}.`;
  });
  const hasSpring = Boolean(scene.springEnergy) && cursor.passed === 0;
  return sentences(
    describeSetting(scene),
    moment,
    hasSpring && 'A compressed spring lies between A and B.',
    ...motions,
  );
}
