import { scoring } from '@/core/trials';
import { eitherDuel } from '@/games/car-wars/kinds/duel';
import { search } from '@/games/car-wars/search/search';
import { serve } from '@/ui/job/serve';

serve(search, scoring(eitherDuel));
