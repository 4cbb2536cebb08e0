import { adasyn } from '../methods/adasyn.ts';
import { allKnn } from '../methods/all-knn.ts';
import { borderlineSmote } from '../methods/borderline-smote.ts';
import { classWeight } from '../methods/class-weight.ts';
import { clusterCentroids } from '../methods/cluster-centroids.ts';
import { cnn } from '../methods/cnn.ts';
import { enn } from '../methods/enn.ts';
import { instanceHardness } from '../methods/instance-hardness.ts';
import { kmeansSmote } from '../methods/kmeans-smote.ts';
import { ncr } from '../methods/ncr.ts';
import { nearMiss } from '../methods/near-miss.ts';
import { none } from '../methods/none.ts';
import { oneSidedSelection } from '../methods/one-sided-selection.ts';
import { polynomFitSmote } from '../methods/polynom-fit-smote.ts';
import { prowsyn } from '../methods/prowsyn.ts';
import { randomOver } from '../methods/random-over.ts';
import { randomUnder } from '../methods/random-under.ts';
import { repeatedEnn } from '../methods/repeated-enn.ts';
import { rose } from '../methods/rose.ts';
import { smote } from '../methods/smote.ts';
import { smoteN } from '../methods/smote-n.ts';
import { smoteNc } from '../methods/smote-nc.ts';
import { smoteEnn, smoteTomek } from '../methods/smote-then-clean.ts';
import { svmSmote } from '../methods/svm-smote.ts';
import { tomekLinks } from '../methods/tomek-links.ts';
import { ubSmote } from '../methods/ub-smote.ts';

/** Every method. The CLI, the GraphQL schema, the reference page and the common tests all derive from this list. */
export const METHODS = [
  none,
  classWeight,
  randomOver,
  smote,
  smoteNc,
  smoteN,
  borderlineSmote,
  svmSmote,
  kmeansSmote,
  adasyn,
  rose,
  polynomFitSmote,
  prowsyn,
  randomUnder,
  nearMiss,
  clusterCentroids,
  instanceHardness,
  tomekLinks,
  enn,
  repeatedEnn,
  allKnn,
  cnn,
  oneSidedSelection,
  ncr,
  smoteTomek,
  smoteEnn,
  ubSmote,
] as const;

export type MethodName = (typeof METHODS)[number]['name'];
