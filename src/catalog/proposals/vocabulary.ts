import { wordSet } from '../../support/collections.ts';
import { singular } from '../words.ts';

const singulars = (words: string): ReadonlySet<string> => new Set(Array.from(wordSet(words), singular));

/** Words of grammar, in English and in the languages most often found beside it. */
export const GRAMMAR =
  singulars(`a about above across after against all along also although among an and another any are around as at be
  because been before behind being below between beyond both but by can cannot could despite did do does during each
  either even ever every few for from further had has have here how however i if in inside into is it its just less
  like many may meet might more most much must my near need neither no nor not now of off often on once one only onto
  or other our out over per same several shall should since so some still such than that the their them then there
  therefore these they this those three through throughout thus to too toward two under until up upon us versus very
  via vs was we well were what when where whether which while who whose why will with within without would yet you your
  der die das den dem des ein eine einer eines und fur mit von zur zum im bei auf aus durch uber
  de la le les du et un une pour dans sur par au aux el los las del en y con para por una uno di il della delle dei e
  da do dos em com na na w z dla oraz przy van het een voor`);

/** What any paper does. */
export const VERBS =
  singulars(`accelerating achieve achieving address addressing advancing affect aligning allow allowing analysing
  analyzing applied apply applying assessing associated based bridging bringing building calculating called
  capturing cause changing characterizing classifying combined combining compared comparing consider considering
  constructing containing controlling creating deciphering define demonstrate derived describe designing detect
  detecting determine determining developed developing discuss disentangling distinguishing driven emerge enable
  enabling enhance enhanced enhancing estimating evaluate evaluating examining existing exploiting explore
  exploring extending extracting facilitate find finding following generating get given handling help identify
  identifying implemented implementing improve improved improving include including incorporating increase
  increased increasing induced infer inferring integrating introduce introducing investigate investigating know
  lead learn leveraging linking look made make making measuring mediated observed obtained offer optimizing
  overcoming perform predict predicting present presented produced promote promoting propose proposed provide
  providing quantifying reduce reducing reflect related representing require resolving rethinking reveal revealed
  revealing revisited revisiting seeking show shown simulating solving studying suggest supporting take taking
  targeting think uncovering underlying understand understanding use used using visualizing`);

/** What any paper says of itself, and what reference managers file it under. */
export const FILLERS =
  singulars(`abstract accurate acm advance advanced alternative approach article aspect author available basic
  benefit best better book brief case challenge chapter comment commentary common companion comparative comparison
  comprehensive conclusion conference consequence consideration consistent contribution correction corrigendum
  current demonstration detailed different discussion distinct diverse early edition editorial effect effective
  effectiveness efficacy efficient emerging empirical erratum evidence example experience exploratory extended
  extension fast faster feasibility final first five flexible four framework full fundamental future general good
  great handbook ieee ii iii impact implication importance important improvement influence initial inproceedings
  insight international introduction investigation invited issue journal key lecture lesson limitation main
  meeting misc modern multiple myown new next note novel number opportunity overview paper paradigm part
  particular peer-reviewed perspective possible poster potential powerful practical preface preliminary preprint
  previous proceeding progress promising proposal prospect question recent refereed relevance reply report
  research result review role second selected significance significant sigplan simple special specific springer
  study successful summary supplementary survey symposium systematic talk techreport thesis third toolkit tutorial
  unified useful various view volume way work workshop year`);

/** How any subject is studied. */
export const MANNERS = singulars('computational experimental mathematical numerical theoretical 2d 3d');

/** Too wide to be a subject alone, though one may be part of a name: "model" is none, but "language models" is. */
export const BROAD = singulars(`ability abstraction access accuracy acquisition action active activity adaptation
  adaptive adult age agent algorithm alignment analysis application approximation architecture area array assembly
  assessment association automation background barrier basis behavior behaviour benchmark block body bound boundary
  calculation capacity category chain change channel characteristic characterization choice class classification
  cluster code coding coefficient collaboration collection color combination community complete complex complexity
  component compound computation computer computing concentration concept condition configuration connection
  consistency constant constraint construction content context continuous control conversion core correlation cost
  count counting coupling course coverage criterion cross curve cut cycle data database dataset decision
  decomposition deep definition density dependence depth derivative description design detection determination
  developer development device diagram difference dimension direct direction discovery discrete distance distributed
  distribution document domain double dynamic edge efficiency effort element elimination end engine engineering
  ensemble environment equation error estimate estimation evaluation event evolution exact exchange execution
  expansion experiment exploration exposure expression extraction factor failure family feature feedback field fine
  finite flow focus form formation formulation foundation free frequency function gap generalization generation
  global goal ground group growth guide hard hierarchy high history host human hybrid hypothesis identification
  identity image implementation index individual inference information input integration interaction interface joint
  knowledge language large layer learning length level library life limit line list load local long loop loss low
  lower machine management map mapping marker match matching mass material matter mean measure measurement mechanism
  membership method methodology metric mixed mode model modeling modelling module monitoring motion movement multi
  name natural nature network noise non normal object observation online open operation operator optimisation
  optimization order organization origin outcome output pair parameter partial path pathway patient pattern people
  performance person phase planning platform point policy population position power practice precision prediction
  presence pressure principle probability problem procedure process processing product production profile program
  programming project property protocol public quality random range rank rate ratio read real reduction region
  regulation relation relationship release reliability representation resolution resource response risk robust rule
  sample sampling scale scaling scenario scheme science score search selection self sensitivity separation sequence
  series service set setting shape short signal simulation single site size small soft software solid solution
  solver source space speed stability stage standard state static status step strategy strength strong structure
  support surface synthesis system table target task team technique technology temperature term test testing text
  theorem theory time tool total trace tracking training transfer transformation transition treatment trend type
  uniform unit usage user validation value variability variable variant variation version wall weight width world
  write zone`);
