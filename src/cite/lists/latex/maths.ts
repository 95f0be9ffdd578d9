import { once } from 'es-toolkit/function';
import { wordSet } from '../../../support/collections.ts';
import { mathFromTex } from '../../../text/math.ts';

// The site's maths knows the commands of many packages, and can define its own. These need only amsmath and amssymb.

const SIGNS = wordSet(`alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi
  varpi rho varrho sigma varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi
  Omega aleph hbar ell wp Re Im partial nabla infty emptyset varnothing forall exists neg top bot angle triangle square Box
  sharp flat prime dagger ddagger pm mp times div cdot ast star circ bullet oplus ominus otimes odot cap cup wedge vee land
  lor setminus le leq ge geq ne neq ll gg leqslant geqslant lesssim gtrsim sim simeq approx cong equiv propto prec succ in
  notin ni subset supset subseteq supseteq perp parallel mid models vdash to gets rightarrow leftarrow leftrightarrow
  Rightarrow Leftarrow Leftrightarrow longrightarrow mapsto uparrow downarrow rightleftharpoons langle rangle lfloor rfloor
  lceil rceil vert Vert sum prod int oint bigcup bigcap dots ldots cdots`);

const OTHERS = wordSet(`frac tfrac binom sqrt left right big not hat widehat tilde widetilde bar overline underline vec
  dot ddot check breve acute grave overrightarrow overset underset stackrel mathrm mathit mathbf mathsf mathtt mathcal mathbb
  mathfrak boldsymbol text textrm textit textbf textsf texttt mbox operatorname rm it bf cal log ln lg exp sin cos tan min
  max inf sup lim det dim deg gcd mod bmod pmod quad qquad , ; : ! { } | % # & _ $`);

/** These fonts have only capitals, and other signs in the other places. */
const NOT_IN_THE_FONT = /\\math(?:bb|cal)[\s{]*[a-z\d]/;

/** Whether a formula compiles as it was typed. `^^` would spell any other character, and `&` needs a table. */
export function isStandardMaths(tex: string): boolean {
  if (NOT_IN_THE_FONT.test(tex)) return false;
  const rest = tex.replace(/\\([a-zA-Z]+|.)/g, (command, name: string) =>
    SIGNS.has(name) || OTHERS.has(name) || name === ' ' ? ' ' : command,
  );
  return !/[^ -~]|[\\&$]|\^\^/.test(rest);
}

const commandsBySign = once(
  () => new Map(Array.from(SIGNS, (name) => [mathFromTex(`\\${name}`)?.plain, `\\${name}`] as const)),
);

/** The command for a sign that stands in text, such as ⊗. */
export const commandFor = (sign: string): string | undefined => commandsBySign().get(sign);
