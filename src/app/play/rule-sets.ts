import { Refusal } from '@/core/refusal';
import type { Loaders, PlayableRules } from '@/garage/fights';
import type { DuelKit } from '@/ui/play/duel-kit';
import type { FightKit } from '@/ui/play/fight-kit';
import { GAMES_BY_RULES, loadGame } from '../games';

interface RuleSetListing {
  /** Permanent: stored fights hold it. */
  id: string;
  name: string;
  /** The games whose machines can meet in one fight. */
  games: readonly string[];
  load: () => Promise<FightKit>;
  loadDuel?: () => Promise<DuelKit>;
}

function named(name: string): Pick<RuleSetListing, 'name' | 'games'> {
  return { name, games: (GAMES_BY_RULES.get(name) ?? []).map(({ id }) => id) };
}

export const RULE_SETS: readonly RuleSetListing[] = [
  {
    id: 'car-wars',
    ...named('Car Wars'),
    load: async () => (await import('@/games/car-wars/kinds/ui/kit')).carWarsFight,
    loadDuel: async () => (await import('@/games/car-wars/kinds/ui/duel-kit')).carWarsDuelKit,
  },
  {
    id: 'warbot',
    ...named('Splinter'),
    load: async () => (await import('@/games/warbot/ui/play/kit')).splinterFight,
  },
  {
    id: 'gear',
    ...named('Heavy Gear'),
    load: async () => (await import('@/games/gear/ui/play/kit')).gearFight,
    loadDuel: async () => (await import('@/games/gear/ui/play/duel-kit')).gearDuelKit,
  },
  {
    id: 'missile-walker',
    ...named('Savage Worlds'),
    load: async () => (await import('@/games/missile-walker/ui/play/kit')).missileWalkerFight,
  },
];

export interface LoadedRuleSet extends PlayableRules {
  kit: FightKit;
}

export function ruleSetListing(id?: string): RuleSetListing | undefined {
  return RULE_SETS.find((listing) => listing.id === id);
}

export async function loadRuleSet(id: string): Promise<LoadedRuleSet> {
  const listing = ruleSetListing(id);
  if (!listing) throw new Refusal(`This version of Walker Workshop cannot play “${id}”.`);
  const kit = await listing.load();
  return { ...listing, kit, rules: kit.rules };
}

export function listingFor(game: string): RuleSetListing | undefined {
  return RULE_SETS.find(({ games }) => games.includes(game));
}

const NO_GAMES: readonly string[] = [];

export function gamesOf(ruleSet: string): readonly string[] {
  return ruleSetListing(ruleSet)?.games ?? NO_GAMES;
}

export function ruleSetId(game: string): string {
  return listingFor(game)?.id ?? game;
}

export const loaders: Loaders = { game: loadGame, ruleSet: loadRuleSet };
