import { serve } from '@/ui/job/serve';
import { tuneJob } from '@/games/car-wars/design/tune/tune';
import { RULES } from '@/games/car-wars/kinds/kinds';

serve(tuneJob(RULES));
