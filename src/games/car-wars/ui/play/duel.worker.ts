import { duelOdds } from '@/core/duel-odds';
import { serve } from '@/ui/job/serve';
import { carWarsDuel } from '@/games/car-wars/kinds/duel';

serve(duelOdds(carWarsDuel));
