// x87, which compilers use for `long double`.
//
// As in LLVM, the stack is not followed: no instruction waits for the value that another left there.

class X87<string text, SchedWrite write, list<DAGOperand> uses = []> : Inst86<text, [], [write], [], uses> {
  let Defs = [FPSW];
  let Uses = [FPCW];
}
class X87Load<string text, SchedWrite write, int size>
    : X87<text # "\t$use0", write, [!cast<Address>("Mem" # size)]> {
  let mayLoad = true;
}
class X87Store<string text, int size> : X87<text # "\t$use0", WriteX87Store, [!cast<Address>("Mem" # size)]> {
  let mayStore = true;
}

// ---- Arithmetic. `other` is AT&T's name where the result goes further down the stack ----

multiclass X87Arithmetic<SchedWrite write, string other = NAME> {
  defvar down = "f{" # other # "|" # NAME # "}";
  def _FST0r : X87<"f" # NAME # "\t{$use0, %st|st, $use0}", write, [Stack]>;
  def _FrST0 : X87<down # "\t{%st, $use0|$use0, st}", write, [Stack]>;
  def _FPrST0 : X87<down # "p\t{%st, $use0|$use0, st}", write, [Stack]>;
  def _F32m : X87Load<"f" # NAME # "{s}", Folded<"Scalar", write>, 32>;
  def _F64m : X87Load<"f" # NAME # "{l}", Folded<"Scalar", write>, 64>;
  def : InstAlias<!tolower("f" # NAME) # "\t$a", !dag(!cast<Instruction>(NAME # "_FST0r"), [Stack], ["a"]), 0>;
  def : InstAlias<!tolower(down) # "p", !dag(!cast<Instruction>(NAME # "_FPrST0"), [ST1], ?), 0>;
}
multiclass X87WithInteger<SchedWrite write> {
  def _FI16m : X87Load<"fi" # NAME # "{s}", Folded<"Scalar", write>, 16>;
  def _FI32m : X87Load<"fi" # NAME # "{l}", Folded<"Scalar", write>, 32>;
}
defm ADD : X87Arithmetic<WriteX87Add>, X87WithInteger<WriteX87Add>;
defm SUB : X87Arithmetic<WriteX87Add, "SUBR">, X87WithInteger<WriteX87Add>;
defm SUBR : X87Arithmetic<WriteX87Add, "SUB">, X87WithInteger<WriteX87Add>;
defm MUL : X87Arithmetic<WriteX87Mul>, X87WithInteger<WriteX87Mul>;
defm DIV : X87Arithmetic<WriteX87Div, "DIVR">, X87WithInteger<WriteX87Div>;
defm DIVR : X87Arithmetic<WriteX87Div, "DIV">, X87WithInteger<WriteX87Div>;

def ABS_F : X87<"fabs", WriteX87Sign>;
def CHS_F : X87<"fchs", WriteX87Sign>;
def SQRT_F : X87<"fsqrt", WriteX87Sqrt>;
def TST_F : X87<"ftst", WriteX87Compare>;
def XAM_F : X87<"fxam", WriteX87Microcode>;
foreach name = ["F2XM1", "FYL2X", "FYL2XP1", "FPTAN", "FPATAN", "FXTRACT", "FPREM", "FPREM1", "FSCALE",
                "FRNDINT", "FSIN", "FCOS", "FSINCOS"] in
def name : X87<name, WriteX87Microcode>;

// ---- Comparisons ----

let Defs = [EFLAGS, FPSW] in
foreach name = ["COM", "UCOM"] in {
  def name # "_FIr" : X87<"f" # name # "i\t{$use0, %st|st, $use0}", WriteX87Compare, [Stack]>;
  def name # "_FIPr" : X87<"f" # name # "pi\t{$use0, %st|st, $use0}", WriteX87Compare, [Stack]>;
}
foreach name = ["fcom", "fucom"] in
def : MnemonicAlias<name # "ip", name # "pi">;
let Uses = [EFLAGS] in
foreach name = ["B", "BE", "E", "P", "NB", "NBE", "NE", "NP"] in
def CMOV # name # "_F"
    : X87<"fcmov" # !subst("P", "u", name) # "\t{$use0, %st|st, $use0}", WriteX87CMov, [Stack]>;

// ---- Moves ----

def LD_Frr : X87<"fld\t$use0", WriteX87Move, [Stack]>;
def ST_Frr : X87<"fst\t$use0", WriteX87Move, [Stack]>;
def ST_FPrr : X87<"fstp\t$use0", WriteX87Move, [Stack]>;
def XCH_F : X87<"fxch\t$use0", WriteX87Move, [Stack]>;
def : InstAlias<"fxch", (XCH_F ST1), 0>;
def LD_F0 : X87<"fldz", WriteX87Constant>;
def LD_F1 : X87<"fld1", WriteX87Constant>;
foreach name = ["FLDL2E", "FLDL2T", "FLDLG2", "FLDLN2", "FLDPI"] in
def name : X87<name, WriteX87Constant>;

foreach size = [32, 64, 80] in {
  defvar suffix = !cond(!eq(size, 32): "{s}", !eq(size, 64): "{l}", true: "{t}");
  def LD_F # size # "m" : X87Load<"fld" # suffix, WriteX87Load, size>;
  def ST_FP # size # "m" : X87Store<"fstp" # suffix, size>;
  if !lt(size, 80) then
  def ST_F # size # "m" : X87Store<"fst" # suffix, size>;
}
foreach size = [16, 32, 64] in {
  defvar suffix = !cond(!eq(size, 16): "{s}", !eq(size, 32): "{l}", true: "{ll}");
  def ILD_F # size # "m" : X87Load<"fild" # suffix, WriteX87Load, size>;
  def IST_FP # size # "m" : X87Store<"fistp" # suffix, size>;
  def ISTT_FP # size # "m" : X87Store<"fisttp" # suffix, size>;
  if !lt(size, 64) then
  def IST_F # size # "m" : X87Store<"fist" # suffix, size>;
}
foreach name = ["fild", "fistp", "fisttp"] in
def : MnemonicAlias<name # "q", name # "ll", "att">;

// ---- Control and status ----

let hasSideEffects = true in {
  let Defs = [FPSW, FPCW], Uses = []<Register> in
  def FLDCW16m : X87Load<"fldcw", WriteX87Load, 16>;
  def FNSTCW16m : X87Store<"fnstcw", 16>;
  let Defs = [AX, FPSW], Uses = [FPSW] in
  def FNSTSW16r : X87<"fnstsw\t{%ax|ax}", WriteX87Move>;
  let Uses = [FPSW] in
  def FNSTSWm : X87Store<"fnstsw", 16>;
  def FNCLEX : X87<"fnclex", WriteX87Microcode>;
  def WAIT : X87<"wait", WriteX87Microcode>;
  def FLDENVm : X87<"fldenv\t$use0", WriteX87Microcode, [Mem]> { let mayLoad = true; }
  def FSTENVm : X87<"fnstenv\t$use0", WriteX87Microcode, [Mem]> { let mayStore = true; }
}
def : MnemonicAlias<"fwait", "wait">;
