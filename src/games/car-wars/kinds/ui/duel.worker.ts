import { playTrials, scoring } from '@/core/trials';
import { serve } from '@/ui/job/serve';
import { eitherDuel } from '@/games/car-wars/kinds/duel';

serve(playTrials, scoring(eitherDuel));
