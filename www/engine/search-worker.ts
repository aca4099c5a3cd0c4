import instantiate from "../../build/search-judge/landgrab_search_judge.js";
import { searches } from "./searches";
import { serve } from "./serve";

serve(searches, instantiate);
