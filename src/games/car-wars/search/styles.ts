import type { Duel } from '@/core/duel';

export const STYLE_IDS = ['gunship', 'turret', 'rammer', 'dropper', 'hunter'] as const;
export type StyleId = (typeof STYLE_IDS)[number];

/** A way to fight. Its driver is told nothing of it, and reads its tactics from the design. */
interface Style {
  name: string;
  /** For a player who is choosing one. */
  text: string;
  /** The shooting match that is most like its fights. */
  approach: Duel['approach'];
  /** Whether its main weapon bears all round. Absent, it may or may not. */
  allRound?: boolean;
}

export const STYLES: Readonly<Record<StyleId, Style>> = {
  gunship: {
    name: 'Gunship',
    text: 'Heavy guns, brought to bear by steering',
    approach: 'head-on',
    allRound: false,
  },
  turret: {
    name: 'Turret',
    text: 'A weapon that bears all round',
    approach: 'circling',
    allRound: true,
  },
  rammer: { name: 'Rammer', text: 'A ramplate on a thick front', approach: 'head-on' },
  dropper: {
    name: 'Dropper',
    text: 'Mines, spikes or burning oil for a pursuer',
    approach: 'circling',
  },
  hunter: {
    name: 'Tyre or leg hunter',
    text: 'Fire that is accurate enough to cripple',
    approach: 'circling',
  },
};
