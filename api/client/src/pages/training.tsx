// The page `/entrainement`: untimed rounds with hints.
import { TrainingPage } from "../features/solo/training/training-page";
import { Connected } from "../site/connected";
import { showPage } from "../site/page";

showPage(
  <Connected>
    <TrainingPage />
  </Connected>,
);
