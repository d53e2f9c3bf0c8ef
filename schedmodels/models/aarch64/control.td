// Branches, hints, barriers and system instructions.

class ToLabel<SchedWrite write, bit links>
    : A64<[write], (outs), (ins Label26:$label), !tolower(NAME) # " $label"> {
  bits<26> label;
  let Inst = {links, 0b00101, label};
}
class ToRegister<SchedWrite write, bits<2> opc>
    : A64<[write], (outs), (ins GPR64:$Rn), !tolower(NAME) # " $Rn"> {
  let Inst = {0b110101100, opc, 0b11111000000, Rn, 0b00000};
}

let isTerminator = true, isBranch = true in {
  def Bcc : A64<[WriteBranch], (outs), (ins Condition:$cond, Label19:$label), "b.$cond $label"> {
    bits<4> cond;
    bits<19> label;
    let Inst = {0b01010100, label, 0, cond};
    let Uses = [NZCV];
  }
  foreach w = Widths in
  foreach test = ["Z", "NZ"] in {
    def CB # test # w.Name : A64<[WriteBranch], (outs), (ins w.Reg:$Rd, Label19:$label),
                                 "cb" # !tolower(test) # " $Rd, $label"> {
      bits<19> label;
      let Inst = {w.Bit, 0b011010, !eq(test, "NZ"), label, Rd};
    }
    def TB # test # w.Name
        : A64<[WriteBranch], (outs),
              (ins w.Reg:$Rd, !if(w.Bit, UpperBit, UpTo31):$imm, Label14:$label),
              "tb" # !tolower(test) # " $Rd, $imm, $label"> {
      bits<5> imm;
      bits<14> label;
      let Inst = {w.Bit, 0b011011, !eq(test, "NZ"), imm, label, Rd};
    }
  }
  // Control never falls through a barrier.
  let isBarrier = true in {
    def B : ToLabel<WriteBranch, 0>;
    def BR : ToRegister<WriteBranch, 0b00>;
  }
}
let isTerminator = true, isBarrier = true, isReturn = true in
def RET : ToRegister<WriteBranch, 0b10>;
let isCall = true, Defs = [LR], Uses = [SP] in {
  def BL : ToLabel<WriteCall, 1>;
  def BLR : ToRegister<WriteCall, 0b01>;
}
def : InstAlias<"ret", (RET LR)>;
def : InstAlias<"tbz $Rd, $imm, $label", (TBZW WordWrittenAsX:$Rd, UpTo31:$imm, Label14:$label)>;
def : InstAlias<"tbnz $Rd, $imm, $label", (TBNZW WordWrittenAsX:$Rd, UpTo31:$imm, Label14:$label)>;

class Barrier<DAGOperand kind, bits<3> opc>
    : A64<[WriteBarrier], (outs), (ins kind:$imm), !tolower(NAME) # " $imm"> {
  bits<4> imm;
  let Inst = {0b11010101000000110011, imm, opc, 0b11111};
}
class Trap<bits<11> high, bits<5> low>
    : A64<[WriteSystem], (outs), (ins UpTo65535:$imm), !tolower(NAME) # " $imm"> {
  bits<16> imm;
  let Inst = {high, imm, low};
}

let hasSideEffects = true in {
  def HINT : A64<[WriteHint], (outs), (ins UpTo127:$imm), "hint $imm"> {
    bits<7> imm;
    let Inst = {0b11010101000000110010, imm, 0b11111};
  }
  def CLREX : Barrier<UpTo15, 0b010>;
  def DSB : Barrier<BarrierKind, 0b100>;
  def DMB : Barrier<BarrierKind, 0b101>;
  def ISB : Barrier<BarrierKind, 0b110>;
  def SVC : Trap<0b11010100000, 1>;
  def BRK : Trap<0b11010100001, 0>;
  def UDF : Trap<0, 0> { let Inst = {0b0000000000000000, imm}; }
  def MRS : A64<[WriteSystem], (outs GPR64:$Rd), (ins ReadableRegister:$name), "mrs $Rd, $name"> {
    bits<16> name;
    let Inst = {0b110101010011, name{14-0}, Rd};
    let name{15} = 1;
  }
  def MSR : A64<[WriteSystem], (outs), (ins WritableRegister:$name, GPR64:$Rd), "msr $name, $Rd"> {
    bits<16> name;
    let Inst = {0b110101010001, name{14-0}, Rd};
    let name{15} = 1;
  }
  // Also `dc` and `ic`.
  def SYSxt : A64<[WriteSystem], (outs),
                  (ins UpTo7:$op1, ControlRegister:$Cn, ControlRegister:$Cm, UpTo7:$op2, GPR64:$Rd),
                  "sys $op1, $Cn, $Cm, $op2, $Rd"> {
    bits<3> op1;
    bits<4> Cn;
    bits<4> Cm;
    bits<3> op2;
    let Inst = {0b1101010100001, op1, Cn, Cm, op2, Rd};
  }
}
def : InstAlias<"isb", (ISB 15)>;
def : InstAlias<"clrex", (CLREX 15)>;
def : InstAlias<"bti $kind", (HINT BranchKind:$kind)>;

// Signing a return address is a hint, which a CPU without pointer authentication passes over.
class Hint<string name, int number> : InstAlias<name, (HINT number)>;
def : Hint<"nop", 0>;
def : Hint<"yield", 1>;
def : Hint<"wfe", 2>;
def : Hint<"sev", 4>;
def : Hint<"xpaclri", 7>;
def : Hint<"csdb", 20>;
def : Hint<"paciasp", 25>;
def : Hint<"pacibsp", 27>;
def : Hint<"autiasp", 29>;
def : Hint<"autibsp", 31>;
def : Hint<"bti", 32>;
