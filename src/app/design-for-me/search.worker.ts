import { search } from '@/games/car-wars/search/search';
import { serve } from '@/ui/job/serve';

serve(search);
