import { playTrials, scoring } from '@/core/trials';
import { serve } from '@/ui/job/serve';
import { gearDuel } from '../../rules/duel/duel';

serve(playTrials, scoring(gearDuel));
