import { playTrials, scoring } from '@/core/trials';
import { serve } from '@/ui/job/serve';
import { gearDuel } from '../../rules/duel/duel';

serve(playTrials<Parameters<typeof gearDuel>[0]>, scoring(gearDuel));
